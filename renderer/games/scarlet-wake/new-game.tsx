import { type ComponentProps, type ReactElement, useState } from 'react';
import { z } from 'zod';
import { isSameName } from '../../../shared/games/common/text.ts';
import { cameosOf, rematchOf } from '../../../shared/games/scarlet-wake/sequel.ts';
import { optionsSchema, PLAYERS, setupSchema, USUAL_OPTIONS } from '../../../shared/games/scarlet-wake/setup.ts';
import { POINTS } from '../../../shared/games/scarlet-wake/traits.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/table.ts';
import { useDraft } from '../../ui/draft.tsx';
import type { GameUi } from '../common/game-ui.ts';
import { Form, Hint } from '../common/parts.tsx';
import {
  Problem,
  playersOf,
  type Roster,
  RosterFields,
  rosterSchema,
  TitleField,
  USUAL_ROSTER,
} from '../common/roster.tsx';
import { type EarlierGame, Sequel, useEarlierGame } from './new-game-sequel.tsx';
import { OptionFields } from './option-fields.tsx';
import './new-game.css';

const USUAL_TITLE = 'A Debt in Scarlet';

export type NewGameProps = ComponentProps<GameUi['NewGame']>;

function rosterOf({ view: { seats, artist } }: EarlierGame): Roster {
  return { count: seats.length, names: { ...seats.map(({ player }) => player) }, artist };
}

/** `after` is a finished game, of which this one starts as a rematch. */
export function NewGame({ onCreate, children, after }: NewGameProps & { after?: EarlierGame }): ReactElement {
  const [title, setTitle] = useDraft(`title ${after?.title ?? ''}`);
  const [rematchId, setRematchId] = useDraft(`rematch ${after?.title ?? ''}`, after?.id ?? '', z.string());
  const rematch = useEarlierGame(rematchId, after);
  const [roster, setRoster] = useDraft(
    `roster ${after?.title ?? ''}`,
    after ? rosterOf(after) : USUAL_ROSTER,
    rosterSchema(PLAYERS),
  );
  const [options, setOptions] = useDraft(
    `options ${after?.title ?? ''}`,
    after?.view.options ?? USUAL_OPTIONS,
    optionsSchema,
  );
  const [cameos, setCameos] = useDraft(
    `cameos ${after?.title ?? ''}`,
    after ? cameosOf(after.view, after.title) : [],
    setupSchema.shape.cameos,
  );
  const [problem, setProblem] = useState('');
  const usualTitle = rematch ? `Rematch: ${rematch.title}`.slice(0, MAX_TITLE_LENGTH) : USUAL_TITLE;

  /** Points go with the name, so that players may change seats and a newcomer takes nobody's. */
  function pointsOf(player: string): number {
    const veterans = rematch ? rematchOf(rematch.view) : [];
    return veterans.find(({ name }) => isSameName(name, player))?.points ?? POINTS.usual;
  }

  function follow(game: EarlierGame | null): void {
    setRematchId(game?.id ?? '');
    if (!game) return;
    setRoster(rosterOf(game));
    setOptions(game.view.options);
  }

  function create(): void {
    const players = playersOf(roster).map((name) => ({ name, points: pointsOf(name) }));
    const setup = setupSchema.safeParse({ players, artist: roster.artist, options, cameos });
    if (setup.success) onCreate(title.trim() || usualTitle, setup.data);
    else setProblem(`${setup.error.issues[0]?.message}.`);
  }

  return (
    <Form submit="Make the characters" onSubmit={create}>
      <div className="wake-new">
        <div className="stack">
          <TitleField usual={usualTitle} value={title} onChange={setTitle} />
          <RosterFields
            players={PLAYERS}
            roster={roster}
            onChange={setRoster}
            noteOn={(player) => rematch && <span className="wake-new-points">{pointsOf(player)} points</span>}
          />
          <Hint>
            Everyone plays an avenger with five names to cross off, and the artist draws what they leave behind.
          </Hint>
        </div>
        <div className="stack">
          <OptionFields options={options} onChange={setOptions} />
          <Sequel rematch={rematch} onRematch={follow} cameos={cameos} onCameos={setCameos} />
          {children}
        </div>
      </div>
      <Problem>{problem}</Problem>
    </Form>
  );
}
