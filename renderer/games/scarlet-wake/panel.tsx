import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import type { Line, Stage, View } from '../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../shared/words.ts';
import { Button } from '../../ui/button.tsx';
import { ChronicleList } from '../common/chronicle.tsx';
import type { SeatAtTable } from '../common/game-ui.ts';
import { PanelFrame } from '../common/panel-frame.tsx';
import { Hint, Title } from '../common/parts.tsx';
import { Antagonists } from './kick/kick.tsx';
import { Making } from './making/making.tsx';
import { Corrections } from './play/corrections.tsx';
import { headlineOf, whereabouts } from './play/headlines.ts';
import { Latest, useLatestLines } from './play/latest.tsx';
import { awaitedOf, playerName } from './play/lookup.ts';
import { TableOptions } from './play/table-options.tsx';
import { PortraitsButton } from './portraits/portraits.tsx';
import { BallotsPrompt, RewardsPrompt } from './prompts/ballots.tsx';
import { ConsequencesPrompt, EscapePrompt, JudgingPrompt, TellingPrompt } from './prompts/bind.tsx';
import { ContestPrompt, DealingPrompt, OfferPrompt, TermsPrompt } from './prompts/contest.tsx';
import { EncounterPrompt } from './prompts/encounter.tsx';
import { FinalePrompt, OverPrompt } from './prompts/ending.tsx';
import { DuskPrompt, OrderPrompt, Recap } from './prompts/evening.tsx';
import { ScenePrompt } from './prompts/scene.tsx';
import { SendingPrompt, WavePrompt } from './prompts/sending.tsx';
import { SplitPrompt } from './prompts/split.tsx';
import { MercyPrompt, TrialPrompt, VerdictPrompt } from './prompts/trial.tsx';
import { ClosingPrompt, TurnPrompt } from './prompts/turn.tsx';
import { VotePrompt } from './prompts/vote.tsx';
import { useWake } from './wake.ts';

/** Every screen has the same prompt, with only the forms that it may send. */
const PROMPTS: Record<Stage, ComponentType> = {
  making: Making,
  dusk: DuskPrompt,
  order: OrderPrompt,
  turn: TurnPrompt,
  scene: ScenePrompt,
  closing: ClosingPrompt,
  encounter: EncounterPrompt,
  sending: SendingPrompt,
  wave: WavePrompt,
  split: SplitPrompt,
  terms: TermsPrompt,
  contest: ContestPrompt,
  dealing: DealingPrompt,
  offer: OfferPrompt,
  telling: TellingPrompt,
  judging: JudgingPrompt,
  escape: EscapePrompt,
  consequences: ConsequencesPrompt,
  trial: TrialPrompt,
  verdict: VerdictPrompt,
  mercy: MercyPrompt,
  vote: VotePrompt,
  ballots: BallotsPrompt,
  rewards: RewardsPrompt,
  finale: FinalePrompt,
  over: OverPrompt,
};

export function awaits({ table, viewer }: SeatAtTable): boolean {
  return typeof viewer === 'number' && !!(table.view as View).seats[viewer]?.awaited;
}

function Waiting(): ReactNode {
  const { view, viewer } = useWake();
  if (viewer === 'host' || view.stage === 'over' || (viewer !== 'watcher' && view.seats[viewer]?.awaited)) return null;
  return <Hint>Waiting for {listed(awaitedOf(view)) || 'the host’s screen'}.</Hint>;
}

function Parts(): ReactNode {
  const { view } = useWake();
  return [...(view.scene?.parts.entries() ?? [])].map(([place, { seat, character, about }]) => (
    <Hint key={place}>
      {playerName(view, seat)} plays <b>{character}</b>
      {about && `: ${about}`}
    </Hint>
  ));
}

function headingOf({ stage, chronicle }: View, { scene }: Line): string {
  if (scene === 0) return 'Before the hunt';
  return (stage === 'finale' || stage === 'over') && scene === chronicle.at(-1)?.scene ? 'The end' : `Scene ${scene}`;
}

function Chronicle(): ReactElement {
  const { view } = useWake();
  const entries = view.chronicle.map((line) => ({
    ...line,
    heading: headingOf(view, line),
  }));
  return (
    <ChronicleList entries={entries} isOver={false}>
      <div className="row unwrapped">
        <Corrections />
        <TableOptions />
      </div>
    </ChronicleList>
  );
}

export function Panel(): ReactElement {
  const { view, step } = useWake();
  const { stage, turn, scene, rolled } = view;
  const latest = useLatestLines();
  // A game opened in the middle of a turn starts with its recap, until that is read or anyone plays on.
  const [recapAt, setRecapAt] = useState(turn && view.chronicle.some((line) => line.scene > 0) ? step : null);
  const Prompt = PROMPTS[stage];
  return (
    <PanelFrame
      className="wake"
      prompt={`${stage} ${turn?.seat} ${scene?.number} ${rolled?.count}`}
      whereabouts={whereabouts(view)}
      record={
        <>
          <PortraitsButton />
          <Chronicle />
        </>
      }
    >
      {stage === 'making' ? (
        <Prompt />
      ) : (
        <>
          <Title>{headlineOf(view)}</Title>
          {recapAt === step && (
            <Recap>
              <Button onClick={() => setRecapAt(null)}>Play on</Button>
            </Recap>
          )}
          {stage !== 'split' && stage !== 'over' && <Latest lines={latest} />}
          <Waiting />
          <Prompt />
          <Parts />
          <Antagonists />
        </>
      )}
    </PanelFrame>
  );
}
