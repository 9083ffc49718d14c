import { type ReactElement, useState } from 'react';
import { isOnChart, MAX_NAME_LENGTH, type SymbolEntry } from '../../../shared/protocol/library.ts';
import { ask, isGuest } from '../../connection/connection.ts';
import { SymbolPicker } from '../../stamps/symbol-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { chooseFile } from '../../ui/files.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEasel, useEaselState, useMaterial } from '../easel/easel.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';
import { STAMP_FILES, shapesOfFile } from '../paint/picture-file.ts';

/** For new stamps and lettering on this ground. */
export function GrainCheck(): ReactElement {
  const material = useMaterial();
  const grained = useSettings((settings) => settings.grained);
  return (
    <Check
      label="Take the grain"
      value={grained[material]}
      onChange={(isOn) => changeSettings({ grained: { ...grained, [material]: isOn } })}
    />
  );
}

async function stampFrom(file: File): Promise<SymbolEntry | undefined> {
  const shapes = await shapesOfFile(file);
  if (!shapes.ok) return void toast(shapes.reason);
  const name =
    file.name
      .replace(/\.\w+$/, '')
      .slice(0, MAX_NAME_LENGTH)
      .trim() || 'Stamp';
  const stamp = await ask('library.save', { name, shapes: shapes.value });
  if (stamp) toast(`“${stamp.name}” is among your own stamps now. Tap to place it.`);
  return stamp;
}

export function StampOptions({ onDone, onOpenLibrary }: { onDone(): void; onOpenLibrary(): void }): ReactElement {
  const { store, supplies } = useEasel();
  const inHand = useEaselState((state) => state.stamp);
  const dyes = useSettings((settings) => settings.dyes);
  const [isReading, setReading] = useState(false);

  function take(stamp: SymbolEntry): void {
    store.setState({ stamp });
    onDone();
  }

  async function bringIn(): Promise<void> {
    const file = await chooseFile(STAMP_FILES);
    setReading(true);
    const stamp = await stampFrom(file).finally(() => setReading(false));
    if (stamp) take(stamp);
  }

  return (
    <>
      <SymbolPicker groups={supplies.stamps} value={inHand?.id} onPick={take} />
      <div className="row">
        <GrainCheck />
        {inHand?.art.shapes.some(({ color }) => color) && (
          <Check label="In one colour" value={dyes} onChange={(dyes) => changeSettings({ dyes })} />
        )}
      </div>
      {!isGuest && (
        <div className="row stamp-sources">
          <Button disabled={isReading} onClick={bringIn}>
            {isReading ? 'Tracing…' : 'From an SVG or PNG…'}
          </Button>
          <Button
            onClick={() => {
              onOpenLibrary();
              onDone();
            }}
          >
            {supplies.stamps.some(isOnChart) ? 'Stand-ins and chart names' : 'Your stamp library'}
          </Button>
        </div>
      )}
    </>
  );
}
