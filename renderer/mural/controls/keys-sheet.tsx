import type { ReactElement } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { SHORTCUTS } from './keys.ts';

const GESTURES = [
  ['Hold at the end of a stroke', 'Make it a line, arc, ellipse, rectangle or triangle'],
  ['Alt with a tap', 'Pick a colour'],
  ['The eraser end', 'Erase'],
  ['The barrel button', 'Pan, or what you choose under Pen and hands'],
  ['Two fingers', 'Pan, pinch and twist'],
  ['Tap with two fingers, three', 'Undo, redo'],
  ['Tap a group twice', 'Enter it'],
  ['Shift with a tap or a loop', 'Add to the selection'],
];

export function KeysSheet(): ReactElement {
  const { store } = useEasel();
  const open = useEaselState((state) => state.showsKeys);
  return (
    <Dialog title="Keys and gestures" wide open={open} onOpenChange={(showsKeys) => store.setState({ showsKeys })}>
      <dl className="keys">
        {SHORTCUTS.map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <dl className="keys gestures">
        {GESTURES.map(([drag, does]) => (
          <div key={drag}>
            <dt>{drag}</dt>
            <dd className="muted">{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
