import type { ReactElement, ReactNode } from 'react';
import { type Card, pointsOf } from '../../../shared/games/chronicles/cards.ts';
import { purposeSymbol, warSymbol } from '../../../shared/games/chronicles/terms.ts';
import type { Secrets } from '../../../shared/games/chronicles/view.ts';
import { sum } from '../../../shared/sum.ts';
import { counted } from '../../../shared/words.ts';
import { Button } from '../../ui/button.tsx';
import { toggled } from '../common/parts.tsx';
import type { Row } from '../common/secret-picture.ts';
import { BlindBallot, CopySecret, FaceDown, type NameOf, VoiceCallFrame } from '../common/voice-call.tsx';
import { useSwapPicks } from './swap-picks.ts';
import { useWar } from './war.ts';

function cardItem({ rank, suit }: Card, caption: string): Row['items'][number] {
  return { symbol: `suit:${suit}`, card: { rank, isRed: suit === 'hearts' || suit === 'diamonds' }, caption };
}

function rowsOfSecrets({ glyphOfWar, attackHand }: Secrets, nameOf: NameOf): Row[] {
  const rows: Row[] = [];
  if (glyphOfWar) {
    const symbol = warSymbol(glyphOfWar);
    const items = [cardItem(glyphOfWar, ''), { symbol, caption: nameOf(symbol) }];
    rows.push({ heading: 'Your Glyph of War', items });
  }
  if (attackHand.length > 0) {
    const items = attackHand.map((card, place) => cardItem(card, `No. ${place + 1}`));
    rows.push({ heading: `Your attack hand scores ${sum(attackHand.map(pointsOf))}`, items });
  }
  return rows;
}

function BlindSwap({ held, most }: { held: number; most: number }): ReactElement {
  const { act } = useWar();
  const [places, setPlaces] = useSwapPicks(held, most);
  return (
    <>
      <FaceDown count={held} chosen={places} most={most} onTap={(place) => setPlaces(toggled(places, place))} />
      <Button disabled={places.length === 0} onClick={() => act({ type: 'swap-attack', places })}>
        {places.length === 0 ? 'Tap the numbers that they call' : `Swap ${counted(places.length, 'card')} unseen`}
      </Button>
    </>
  );
}

function EnemyCards({ seat }: { seat: number }): ReactElement {
  const { peek, offer, nameAt } = useWar();
  const limits = offer('swap-attack');

  async function rows(nameOf: NameOf): Promise<Row[]> {
    const secrets = (await peek(seat)) as Secrets | undefined;
    if (!secrets) throw new Error('the cards are not this window’s to see.');
    return rowsOfSecrets(secrets, nameOf);
  }

  return (
    <>
      <CopySecret name={nameAt(seat)} what="secret" rows={rows} />
      {limits && <BlindSwap {...limits} />}
    </>
  );
}

function ThemeBallot({ seat, nominees }: { seat: number; nominees: number[] }): ReactElement {
  const { view, play, nameAt } = useWar();
  const choices = nominees.map((nominee) => {
    const purpose = view.seats[nominee]?.purpose;
    return {
      words: `vote for ${nameAt(nominee)}`,
      symbol: purpose ? purposeSymbol(purpose) : undefined,
      cast: () => play(seat, { type: 'nominate', nominee }),
    };
  });
  return <BlindBallot ballot={`theme ${view.scene?.number}`} seat={seat} name={nameAt(seat)} choices={choices} />;
}

export function VoiceCall(): ReactNode {
  const { view, keepsSecretsOf } = useWar();
  const errands = view.seats.flatMap(({ name, card, may }, seat) => {
    if (!keepsSecretsOf(seat)) return [];
    if (may.nominate) return <ThemeBallot key={name} seat={seat} nominees={may.nominate.nominees} />;
    return card === 'hidden' ? <EnemyCards key={name} seat={seat} /> : [];
  });
  return view.mode === 'dealt' && <VoiceCallFrame errands={errands} />;
}
