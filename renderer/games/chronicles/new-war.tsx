import { Printer } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { z } from 'zod';
import { PLAYERS, paintingSchema, setupSchema } from '../../../shared/games/chronicles/commands.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { Choice } from '../../ui/fields.tsx';
import type { GameUi } from '../common/game-ui.ts';
import { Form, Hint } from '../common/parts.tsx';
import { Problem, playersOf, RosterFields, rosterSchema, TitleField, USUAL_ROSTER } from '../common/roster.tsx';
import { saveBlankSheet } from './blank-sheet.ts';
import { PaintingChoice } from './painting.tsx';

const USUAL_TITLE = 'The War for Seriphin';

export function NewWar({ onCreate, children }: ComponentProps<GameUi['NewGame']>): ReactElement {
  const [title, setTitle] = useDraft('title');
  const [roster, setRoster] = useDraft('roster', USUAL_ROSTER, rosterSchema(PLAYERS));
  const [painting, setPainting] = useDraft('painting', 'everything', paintingSchema);
  const [mode, setMode] = useDraft('mode', 'dealt', z.enum(['dealt', 'real-cards']));
  const [problem, setProblem] = useState('');

  function create(): void {
    const setup = setupSchema.safeParse({ players: playersOf(roster), artist: roster.artist, painting, mode });
    if (setup.success) onCreate(title.trim() || USUAL_TITLE, setup.data);
    else setProblem(`${setup.error.issues[0]?.message}.`);
  }

  return (
    <Form submit="Begin the war" onSubmit={create}>
      <div className="war-pair">
        <TitleField usual={USUAL_TITLE} value={title} onChange={setTitle} />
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
      <RosterFields players={PLAYERS} roster={roster} onChange={setRoster} />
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
      <PaintingChoice value={painting} onChange={setPainting} />
      {children}
      <Problem>{problem}</Problem>
    </Form>
  );
}
