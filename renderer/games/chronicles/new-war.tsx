import { Printer } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { type Mode, PLAYERS, setupSchema, TEXT_LIMITS } from '../../../shared/games/chronicles/commands.ts';
import { titleSchema } from '../../../shared/protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choice, TextField } from '../../ui/fields.tsx';
import { Form, Hint } from '../common/parts.tsx';
import type { GameUi } from '../game-ui.ts';
import { saveBlankSheet } from './blank-sheet.ts';

const USUAL_TITLE = 'The War for Seriphin';
const SEATS = [...Array(PLAYERS.most).keys()];
const COUNTS = SEATS.map((seat) => seat + 1).filter((count) => count >= PLAYERS.least);

export function NewWar({ onCreate, children }: ComponentProps<GameUi['NewGame']>): ReactElement {
  const [title, setTitle] = useState('');
  const [count, setCount] = useState(4);
  const [names, setNames] = useState(SEATS.map(() => ''));
  const [chosenArtist, setArtist] = useState(0);
  const [drawnByHand, setDrawnByHand] = useState(false);
  const [mode, setMode] = useState<Exclude<Mode, 'practice'>>('dealt');
  const [problem, setProblem] = useState('');
  const seats = SEATS.slice(0, count);
  const artist = chosenArtist < count ? chosenArtist : 0;

  function create(): void {
    const players = seats.map((seat) => names[seat]?.trim() || `Player ${seat + 1}`);
    const setup = setupSchema.safeParse({ players, artist, drawnByHand, mode });
    if (setup.success) onCreate(title.trim() || USUAL_TITLE, setup.data);
    else setProblem(`${setup.error.issues[0]?.message}.`);
  }

  return (
    <Form submit="Begin the war" onSubmit={create}>
      <div className="war-pair">
        <TextField
          label="Title"
          placeholder={USUAL_TITLE}
          maxLength={titleSchema.maxLength ?? undefined}
          value={title}
          onChange={setTitle}
        />
        <Choice
          label="The cards"
          value={mode}
          onChange={setMode}
          options={[
            { value: 'dealt', label: 'The app’s deck' },
            { value: 'real-cards', label: 'Real cards' },
          ]}
        />
      </div>
      <Choice
        label="Players, clockwise round the table"
        value={count}
        onChange={setCount}
        options={COUNTS.map((value) => ({ value, label: `${value} players` }))}
      />
      <div className="play-options">
        {seats.map((seat) => (
          <div key={seat} className="play-inline">
            <TextField
              label={`Player ${seat + 1}`}
              hideLabel
              placeholder={`Player ${seat + 1}`}
              maxLength={TEXT_LIMITS.player}
              value={names[seat] ?? ''}
              onChange={(name) => setNames(names.with(seat, name))}
            />
            <Button
              aria-label={`Seat ${seat + 1} is the artist`}
              aria-pressed={seat === artist}
              onClick={() => setArtist(seat)}
            >
              Artist
            </Button>
          </div>
        ))}
      </div>
      {mode === 'real-cards' ? (
        <div className="war-aside">
          <Hint>Play with your own deck, and enter only what comes of each scene. The artist goes first.</Hint>
          <Button onClick={saveBlankSheet}>
            <Printer size={18} aria-hidden /> Blank sheet (PDF)
          </Button>
        </div>
      ) : (
        <Hint>The artist holds the pen and goes first. Nobody needs to know the rules.</Hint>
      )}
      <Check
        label="Draw everything by hand: symbols land as faint guides"
        value={drawnByHand}
        onChange={setDrawnByHand}
      />
      {children}
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
    </Form>
  );
}
