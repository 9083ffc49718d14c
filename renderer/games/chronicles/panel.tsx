import type { ComponentType, ReactElement } from 'react';
import { CULTURE_NAMES, CULTURES, corpseSymbol } from '../../../shared/games/chronicles/terms.ts';
import type { Stage } from '../../../shared/games/chronicles/view.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { PanelFrame } from '../common/panel-frame.tsx';
import { Chronicle } from './chronicle.tsx';
import { DevicePrompt } from './device-prompt.tsx';
import { PracticePrompt } from './practice/practice-prompt.tsx';
import { AftermathPrompt, AtrocityPrompt, AttackHandPrompt, BattlePrompt, LootPrompt } from './prompts/attack.tsx';
import { CharacterPrompt } from './prompts/characters.tsx';
import { PickPrompt, SymbolPrompt, TraitPrompt } from './prompts/emblems.tsx';
import { FirstOmenPrompt, FreePlayPrompt } from './prompts/free-play.tsx';
import { LocationPrompt, ReadyPrompt } from './prompts/locations.tsx';
import { OutcomePrompt } from './prompts/outcome.tsx';
import { BribedPrompt, PushedPrompt, RejectedPrompt } from './prompts/pushes.tsx';
import { FramePrompt, PurposePrompt, SwapPrompt } from './prompts/set-up.tsx';
import { BallotPrompt, SkinPrompt, TiePrompt } from './prompts/theme.tsx';
import {
  EpiloguePrompt,
  LastWordPrompt,
  OverPrompt,
  SidePrompt,
  VictorPrompt,
  VotesPrompt,
} from './prompts/war-scene.tsx';
import { Retellings } from './retelling.tsx';
import { VoiceCall } from './voice-call.tsx';
import { useWar } from './war.ts';
import { whereabouts } from './whereabouts.ts';

const PROMPTS: Record<Stage, ComponentType> = {
  symbol: SymbolPrompt,
  pick: PickPrompt,
  trait: TraitPrompt,
  location: LocationPrompt,
  ready: ReadyPrompt,
  purpose: PurposePrompt,
  swap: SwapPrompt,
  frame: FramePrompt,
  character: CharacterPrompt,
  'first-omen': FirstOmenPrompt,
  'free-play': FreePlayPrompt,
  pushed: PushedPrompt,
  rejected: RejectedPrompt,
  bribed: BribedPrompt,
  'attack-hand': AttackHandPrompt,
  atrocity: AtrocityPrompt,
  battle: BattlePrompt,
  loot: LootPrompt,
  aftermath: AftermathPrompt,
  ballot: BallotPrompt,
  tie: TiePrompt,
  skin: SkinPrompt,
  outcome: OutcomePrompt,
  side: SidePrompt,
  votes: VotesPrompt,
  victor: VictorPrompt,
  level: VictorPrompt,
  epilogue: EpiloguePrompt,
  'last-word': LastWordPrompt,
  over: OverPrompt,
};

export function Panel(): ReactElement {
  const { view, viewer } = useWar();
  const Prompt = PROMPTS[view.stage];
  const Narrowed = viewer === 'host' ? view.mode === 'practice' && PracticePrompt : DevicePrompt;
  return (
    <PanelFrame
      prompt={`${view.stage} ${view.turn} ${view.scenes.length}`}
      whereabouts={whereabouts(view)}
      record={
        <>
          <div className="play-tally">
            <h3 className="eyebrow">The dead</h3>
            {CULTURES.map((culture) => (
              <b key={culture} className={`of-${culture}`}>
                <SymbolIcon id={corpseSymbol(culture)} size={34} /> {CULTURE_NAMES[culture]} {view.dead[culture]}
              </b>
            ))}
          </div>
          <Chronicle />
        </>
      }
    >
      {Narrowed ? <Narrowed usual={<Prompt />} /> : <Prompt />}
      <Retellings />
      <VoiceCall />
    </PanelFrame>
  );
}
