import type { ReactElement, ReactNode } from 'react';
import { fireFrom } from '../../../../shared/games/scarlet-wake/dice.ts';
import { rankTerms } from '../../../../shared/games/scarlet-wake/lists.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import type { BossView, Scene } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted, listed } from '../../../../shared/words.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, TextField } from '../../../ui/fields.tsx';
import { Form, Hint, NarratedForm } from '../../common/parts.tsx';
import { Throws } from '../dice/throws.tsx';
import { type Act, useAct, useHindrances } from '../play/acts.ts';
import { type Fold, Folds } from '../play/folds.tsx';
import { bossOf, playerName, protagonistOf } from '../play/lookup.ts';
import { oneOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';
import { GROWTH } from './advice.tsx';
import { DilemmaForm, OpposeForm, WeaponForm } from './quests.tsx';

const EVENTS: Record<NonNullable<Scene['event']>, string> = {
  kill: 'a kill',
  dilemma: 'a Dilemma',
  weapon: 'a try for a Weapon',
  escape: 'an escape',
  revelation: 'a revelation',
};

function CastForm({ cast }: { cast: Act<'cast'> }): ReactElement {
  const { view } = useWake();
  const { seats } = cast.limits;
  const part = view.scene?.parts.length ?? 0;
  const [seat, setSeat] = useDraft(`player of part ${part}`, seats[part % seats.length] ?? 0, oneOf(seats));
  const [character, setCharacter] = useDraft('character');
  const [about, setAbout] = useDraft('about');
  return (
    <Form submit="Give the part" ready={!!character.trim()} onSubmit={() => cast.send({ seat, character, about })}>
      <TextField label="The character" maxLength={TEXT_LIMITS.name} value={character} onChange={setCharacter} />
      <TextField label="How to play them (optional)" maxLength={TEXT_LIMITS.about} value={about} onChange={setAbout} />
      <Choice
        label="Played by"
        value={seat}
        onChange={setSeat}
        options={seats.map((value) => ({ value, label: playerName(view, value) }))}
      />
    </Form>
  );
}

export function useCasting(): Fold {
  const cast = useAct('cast');
  return { title: 'Give an Antagonist a part', form: cast && <CastForm cast={cast} /> };
}

function guardOf({ standing, karma, maxKarma, lists }: BossView): string {
  const peons = rankTerms(standing);
  const guard = peons.length > 0 ? `Peons in the way: ${listed(peons)}.` : 'No Peon is left.';
  return `${guard} Karma ${karma} of ${maxKarma}, and worth ${lists.length} Name.`;
}

function useQuarry(): Fold[] {
  const { view } = useWake();
  const [seek, face] = [useAct('seek'), useAct('face-pursuers')];
  const why = useHindrances();
  const bosses = seek?.limits.bosses.flatMap((id) => bossOf(view, id) ?? []) ?? [];
  return [
    ...bosses.map((boss) => ({
      title: `Go after ${boss.name}`,
      detail: guardOf(boss),
      onChoose: () => seek?.send({ boss: boss.id }),
    })),
    { title: 'Go after a Boss', barred: why('seek') },
    {
      title: 'Face the pursuers',
      detail: `${counted(protagonistOf(view)?.pursuers.length ?? 0, 'foe')} bought with your Kick.`,
      onChoose: face && (() => face.send({})),
    },
  ];
}

function EncounterOver(): ReactNode {
  const { view } = useWake();
  const pc = protagonistOf(view);
  if (!pc || !view.scene?.hasFought) return null;
  return (
    <p className="wake-advice">
      <span>
        <b>The encounter is over.</b>{' '}
        {pc.fuel >= 2 &&
          `The time to burn is as the next one begins: ${pc.name}’s ${pc.fuel} Fuel can make ${Math.floor(fireFrom(pc.fuel))} Fire before its first Wave.`}
      </span>
    </p>
  );
}

export function ScenePrompt(): ReactElement {
  const { view } = useWake();
  const [dilemma, weapon, oppose] = [useAct('face-dilemma'), useAct('seek-weapon'), useAct('oppose')];
  const [reveal, ambush, end] = [useAct('reveal'), useAct('ambush'), useAct('end-scene')];
  const why = useHindrances();
  const event = view.scene?.event;
  const ending = end && (
    <NarratedForm label="How it ends" submit="End the scene" onSubmit={(narration) => end.send({ narration })} />
  );
  return (
    <>
      <EncounterOver />
      <Throws view={view} />
      <Hint>
        {event
          ? `This scene has had its one event, ${EVENTS[event]}.`
          : 'Play toward one event: a kill, a Dilemma, a new Weapon or a revelation. What nobody opposes just works.'}
      </Hint>
      {event && ending}
      <Folds
        folds={[
          ...useQuarry(),
          {
            title: 'Face a Dilemma',
            detail: 'Stake your Grudge on a reason not to kill. Losing earns Honour.',
            form: dilemma && <DilemmaForm dilemma={dilemma} />,
            barred: why('face-dilemma'),
          },
          { title: 'Seek a better Weapon', form: weapon && <WeaponForm weapon={weapon} />, barred: why('seek-weapon') },
          {
            title: 'Reveal something',
            form: reveal && (
              <NarratedForm
                label="What comes out"
                submit="Reveal it"
                onSubmit={(narration) => reveal.send({ narration })}
              >
                <Hint>Something that matters, about your PC or a Boss. It is this scene’s event.</Hint>
              </NarratedForm>
            ),
            barred: why('reveal'),
          },
          { title: 'Make an opposed roll', form: oppose && <OpposeForm oppose={oppose} />, barred: why('oppose') },
          useCasting(),
          GROWTH,
          !event && { title: 'End the scene early', form: ending },
          {
            title: 'Ambush',
            detail: 'The Antagonists set the pursuers on the PC.',
            form: ambush && (
              <NarratedForm
                label="How they come"
                submit="Spring the ambush"
                onSubmit={(narration) => ambush.send({ narration })}
              />
            ),
          },
        ]}
      />
    </>
  );
}
