import { Dices, SquareUserRound } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Portrait, Sitter } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Hint } from '../../common/parts.tsx';
import { useAct } from '../play/acts.ts';
import { useWake } from '../wake.ts';
import { Likeness } from './likeness.tsx';
import { PartPicker } from './part-picker.tsx';

const SHOWINGS = [
  { value: 'printed', label: 'Printed' },
  { value: 'guide', label: 'To trace' },
  { value: 'blank', label: 'Blank' },
] as const;

const SHOWN_AS: Record<Portrait['showing'], string> = {
  printed: 'Whatever is drawn on the Wake lies over it.',
  guide: 'It is faint on the Wake, to be drawn over, and is left out of exports.',
  blank: 'Its frame on the Wake is empty, for a drawing of your own.',
};

interface Sat extends Portrait {
  sitter: Sitter;
  name: string;
  /** On the List, or 0 for the PC. */
  place: number;
}

/** A seat's PC and Bosses, as far as they are made. */
export function sittersAt({ seats, bosses, portraits }: View, seat: number): Sat[] {
  const { name = '', list = [] } = seats[seat] ?? {};
  const hunted = list.flatMap((id) => bosses.find((boss) => boss.id === id) ?? []);
  return [
    { sitter: `pc ${seat}` as const, name, place: 0 },
    ...hunted.map(({ id, name, place }) => ({ sitter: `foe ${id}` as const, name, place })),
  ].flatMap((one) => {
    const portrait = portraits[one.sitter];
    return portrait ? { ...one, ...portrait } : [];
  });
}

/** The portraits of one row of the Wake, to deal again or to change. */
export function Portraits({ seat }: { seat: number }): ReactElement {
  const { view } = useWake();
  const [deal, change] = [useAct('deal-portrait'), useAct('change-portrait')];
  const [picked, setPicked] = useState(0);
  const sitters = sittersAt(view, seat);
  const chosen = sitters.find(({ place }) => place === picked) ?? sitters[0];
  if (!chosen) return <Hint>A PC or Boss has a portrait as soon as it is saved.</Hint>;
  const { sitter, name, parts, place, showing } = chosen;
  return (
    <div className="portraits">
      <fieldset className="portrait-tiles portrait-sitters" aria-label="Whose portrait">
        {sitters.map((one) => (
          <Button key={one.sitter} aria-pressed={one === chosen} onClick={() => setPicked(one.place)}>
            <Likeness parts={one.parts} place={one.place} />
            <bdi>{one.name}</bdi>
          </Button>
        ))}
      </fieldset>
      <section className="portrait-chosen" aria-label={`The portrait of ${name}`} data-showing={showing}>
        <Likeness parts={parts} place={place} />
        <div className="stack">
          <Button look="primary" onClick={() => deal?.send({ sitter })}>
            <Dices size={18} aria-hidden /> Deal another
          </Button>
          <Choice
            label="On the Wake"
            options={SHOWINGS}
            value={showing}
            onChange={(value) => change?.send({ sitter, showing: value })}
          />
          <Hint>{SHOWN_AS[showing]}</Hint>
        </div>
      </section>
      <PartPicker parts={parts} place={place} onPick={(some) => change?.send({ sitter, parts: some })} />
    </div>
  );
}

/** A player's device has its own row. The host and the artist have everyone's. */
export function PortraitsButton(): ReactNode {
  const { view, viewer } = useWake();
  const sitters = useAct('change-portrait')?.limits.sitters ?? [];
  const [seat, setSeat] = useState<number | null>(null);
  if (sitters.length === 0) return null;
  const players = view.seats.map(({ player }, value) => ({ value, label: player }));
  return (
    <>
      <Button
        className="portraits-button"
        onClick={() => setSeat(typeof viewer === 'number' ? viewer : (view.turn?.seat ?? 0))}
      >
        <SquareUserRound size={18} aria-hidden /> Portraits
      </Button>
      {seat !== null && (
        <Dialog title="Portraits" wide open onOpenChange={() => setSeat(null)}>
          <div className="portraits-dialog stack wake">
            {(viewer === 'host' || viewer === view.artist) && (
              <Choice label="Whose PC and List?" options={players} value={seat} onChange={setSeat} />
            )}
            <Portraits key={seat} seat={seat} />
          </div>
        </Dialog>
      )}
    </>
  );
}
