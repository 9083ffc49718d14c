import { Pencil, Plus } from 'lucide-react';
import { type FormEvent, Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { z } from 'zod';
import { COMMON_TEXT_LIMITS } from '../../../shared/games/common/text.ts';
import type { StoryLine } from '../../../shared/protocol/story.ts';
import { IconButton } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form, Narration } from './parts.tsx';
import { useSeated } from './seated.tsx';

interface Entry extends StoryLine {
  /** What a correction names it by, or null if it cannot be corrected. */
  id: number | null;
  /** The part of the game that it stands under. */
  heading: string;
}

/** Every game takes these two. */
type Writing =
  | { type: 'note'; narration: string }
  | { type: 'correct'; correction: { of: 'narration'; line: number; text: string } };

const IS_EDITING = z.boolean();

function LineEditor({ id, told, onDone }: { id: number; told: string; onDone(): void }): ReactElement {
  const { play } = useSeated<unknown, Writing>();
  const [text, setText, clear] = useDraft(`line ${id} ${told}`, told);
  async function save(): Promise<void> {
    if (text === told || (await play(null, { type: 'correct', correction: { of: 'narration', line: id, text } }))) {
      clear();
      onDone();
    }
  }
  return (
    <Form submit="Done" onSubmit={save}>
      <Narration label="This line’s narration" value={text} onChange={setText} />
    </Form>
  );
}

/** A step brings hundreds of lines again, nearly all unchanged. */
const ChronicleLine = memo(function ChronicleLine({ id, lead, story, narration, play }: Entry): ReactElement {
  const [editing, setEditing] = useDraft(`editing line ${id}`, false, IS_EDITING);
  const quoted = editing ? '' : narration;
  return (
    <li className="play-line">
      <div>
        {(story || quoted) && (
          <p>
            {lead && <i>{lead}.</i>} <bdi dir={story ? 'ltr' : undefined}>{story || quoted}</bdi>
          </p>
        )}
        {story && quoted && (
          <p className="play-quote" dir="auto">
            {quoted}
          </p>
        )}
        {play && <p className="play-hint">{play}</p>}
        {editing && id !== null && <LineEditor id={id} told={narration} onDone={() => setEditing(false)} />}
      </div>
      {id !== null && !editing && (
        <IconButton icon={Pencil} label="Write or correct this line" onClick={() => setEditing(true)} />
      )}
    </li>
  );
});

function NewLine(): ReactElement {
  const { play } = useSeated<unknown, Writing>();
  const [narration, setNarration] = useDraft('new line');
  function add(event: FormEvent): void {
    event.preventDefault();
    void play(null, { type: 'note', narration });
  }
  return (
    <form className="play-inline" onSubmit={add}>
      <TextField
        label="A line for the chronicle"
        hideLabel
        placeholder="Add a line to the chronicle…"
        maxLength={COMMON_TEXT_LIMITS.narration}
        value={narration}
        onChange={setNarration}
      />
      <IconButton type="submit" icon={Plus} label="Add the line" disabled={!narration.trim()} />
    </form>
  );
}

interface ChronicleProps {
  entries: Entry[];
  isOver: boolean;
  /** The host's buttons beside the heading. */
  children: ReactNode;
}

/** The latest line comes first during play. A finished game reads from its start. */
export function ChronicleList({ entries, isOver, children }: ChronicleProps): ReactElement {
  const { viewer } = useSeated();
  const played = entries.map((line, place) => ({ line, key: line.id ?? `at ${place}` }));
  const lines = isOver ? played : played.toReversed();
  return (
    <section className="stack" aria-label="The chronicle">
      <header className="play-chronicle-head">
        <h3 className="eyebrow">The chronicle</h3>
        {viewer === 'host' && children}
      </header>
      {viewer !== 'watcher' && <NewLine />}
      <ol className="play-chronicle">
        {lines.map(({ line, key }, place) => (
          <Fragment key={key}>
            {line.heading !== lines[place - 1]?.line.heading && (
              <li>
                <h4>{line.heading}</h4>
              </li>
            )}
            <ChronicleLine {...line} id={viewer === 'watcher' ? null : line.id} />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
