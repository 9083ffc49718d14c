import { Pencil, Plus } from 'lucide-react';
import { type FormEvent, Fragment, type ReactElement, useState } from 'react';
import { TEXT_LIMITS } from '../../../shared/games/chronicles/commands.ts';
import { LEADS, type Line, type View } from '../../../shared/games/chronicles/view.ts';
import { IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Corrections } from './corrections.tsx';
import { Form, Narration } from './parts.tsx';
import { useWar } from './war.tsx';
import { placeName } from './whereabouts.ts';

function headingOf(view: View, number: Line['scene']): string {
  if (number === 'prologue') return 'Before the war';
  if (number === 'war') return 'The war scene';
  const scene = view.scenes.find((one) => one.number === number);
  return scene ? `Scene ${number}: ${placeName(view, scene.site)}` : `Scene ${number}`;
}

function LineEditor({ id, told, onDone }: { id: number; told: string; onDone(): void }): ReactElement {
  const { play } = useWar();
  const [text, setText] = useState(told);
  async function save(): Promise<void> {
    if (text === told || (await play(null, { type: 'correct', correction: { of: 'narration', line: id, text } })))
      onDone();
  }
  return (
    <Form submit="Done" onSubmit={save}>
      <Narration label="This line’s narration" value={text} onChange={setText} />
    </Form>
  );
}

function ChronicleLine({ line: { id, kind, story, narration, play } }: { line: Line }): ReactElement {
  const [editing, setEditing] = useState(false);
  const { viewer } = useWar();
  const quoted = editing ? '' : narration;
  return (
    <li className="war-line">
      <div>
        {(story || quoted) && (
          <p>
            {LEADS[kind] && <i>{LEADS[kind]}.</i>} <bdi>{story || quoted}</bdi>
          </p>
        )}
        {story && quoted && (
          <p className="war-quote" dir="auto">
            {quoted}
          </p>
        )}
        {play && <p className="war-hint">{play}</p>}
        {editing && id !== null && <LineEditor id={id} told={narration} onDone={() => setEditing(false)} />}
      </div>
      {id !== null && kind !== 'cards' && !editing && viewer !== 'watcher' && (
        <IconButton icon={Pencil} label="Write or correct this line" onClick={() => setEditing(true)} />
      )}
    </li>
  );
}

function NewLine(): ReactElement {
  const { play } = useWar();
  const [narration, setNarration] = useState('');
  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Emptied at once, so that a double tap adds the line once.
    setNarration('');
    if (!(await play(null, { type: 'note', narration }))) setNarration(narration);
  }
  return (
    <form className="war-inline" onSubmit={add}>
      <TextField
        label="A line for the chronicle"
        hideLabel
        placeholder="Add a line to the chronicle…"
        maxLength={TEXT_LIMITS.narration}
        value={narration}
        onChange={setNarration}
      />
      <IconButton type="submit" icon={Plus} label="Add the line" disabled={!narration.trim()} />
    </form>
  );
}

/** The latest line comes first during play. A finished war reads from its start. */
export function Chronicle(): ReactElement {
  const { view, viewer } = useWar();
  const played = view.chronicle.map((line, place) => ({ line, key: line.id ?? `undo ${place}` }));
  const lines = view.stage === 'over' ? played : played.toReversed();
  return (
    <section className="stack" aria-label="The chronicle">
      <header className="war-chronicle-head">
        <h3 className="eyebrow">The chronicle</h3>
        {viewer === 'host' && <Corrections />}
      </header>
      {viewer !== 'watcher' && <NewLine />}
      <ol className="war-chronicle">
        {lines.map(({ line, key }, place) => (
          <Fragment key={key}>
            {line.scene !== lines[place - 1]?.line.scene && (
              <li>
                <h4>{headingOf(view, line.scene)}</h4>
              </li>
            )}
            <ChronicleLine line={line} />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
