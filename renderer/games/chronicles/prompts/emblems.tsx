import type { ReactElement, ReactNode } from 'react';
import { RANKS, type Suit } from '../../../../shared/games/chronicles/cards.ts';
import { TEXT_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { CULTURE_NAMES, emblemSymbol, INFLUENCES, TRAIT_NAMES } from '../../../../shared/games/chronicles/terms.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Box, Form, Hint, Title } from '../../common/parts.tsx';
import { CardTile } from '../card-tile.tsx';
import { PlayingCard } from '../cards.tsx';
import { CultureName } from '../parts.tsx';
import { useWar } from '../war.ts';

const TRAITS: Record<Suit, { is: string; task: string; example: string }> = {
  clubs: {
    is: 'who these people are',
    task: 'In a word or two, what is their temper, or their trade?',
    example: 'an owl might give “Night watchers”',
  },
  hearts: {
    is: 'what they hope for or dread',
    task: 'Give them a prophecy or a superstition: something that they think brings blessing or ruin.',
    example: 'a moon might give “The drowned return at full moon”',
  },
  diamonds: {
    is: 'the law that they live by',
    task: 'Give them a law or a right in that part of life: who must not, or who may?',
    example: 'trade might give “No bargain after dusk”',
  },
  spades: {
    is: 'what strangers say of them',
    task: 'In a word or two, what do other peoples call them? It need not be kind.',
    example: 'chains might give “Never let go”',
  },
};

export function SymbolPrompt(): ReactNode {
  const { view, actor, act, offer } = useWar();
  const next = offer('draw-symbol');
  if (!next) return null;
  return (
    <>
      <Title>{actor?.name} draws a card</Title>
      {view.traits.length === 0 && (
        <p>
          Two peoples, the <CultureName culture="croen" /> and the <CultureName culture="iho" />, are at war over the
          city of Seriphin. You will tell that war aloud, one scene for each player, and paint it on this hide: the
          SKIN. Along the way you earn Votes, which at the end decide who won.
        </p>
      )}
      <p>
        Each people has an emblem of four symbols, and each symbol stands for a Trait. This card gives the{' '}
        <CultureName culture={next.culture} /> their <b>{TRAIT_NAMES[next.suit]}</b>: {TRAITS[next.suit].is}.
      </p>
      <Button look="primary" onClick={() => act({ type: 'draw-symbol' })}>
        <SymbolIcon id={`suit:${next.suit}`} size={18} /> Draw a card
      </Button>
    </>
  );
}

export function PickPrompt(): ReactNode {
  const { actor, act, offer } = useWar();
  const next = offer('pick-symbol');
  if (!next) return null;
  const { culture, suit, ranks } = next;
  return (
    <>
      <Title>
        {actor?.name} draws a {suit.slice(0, -1)}
      </Title>
      <p>
        It gives the <CultureName culture={culture} /> their <b>{TRAIT_NAMES[suit]}</b>: {TRAITS[suit].is}. Which card
        was it?
      </p>
      <div className={`war-chart of-${culture}`}>
        {RANKS.map((rank) => (
          <CardTile
            key={rank}
            rank={rank}
            symbol={emblemSymbol({ rank, suit })}
            disabled={!ranks.includes(rank)}
            onClick={() => act({ type: 'pick-symbol', rank })}
          />
        ))}
      </div>
    </>
  );
}

export function TraitPrompt(): ReactElement | null {
  const { view, actor, act } = useWar();
  const [text, setText] = useDraft(`Trait ${view.traits.length}`);
  const trait = view.traits.at(-1);
  if (!trait) return null;
  const { culture, card, glyph } = trait;
  const name = TRAIT_NAMES[card.suit];
  return (
    <>
      <Title>
        {actor?.name} names the {name}
      </Title>
      <Box title={card.suit === 'diamonds' ? `${glyph.name}, which governs ${INFLUENCES[card.rank]}` : glyph.name}>
        <div className={`war-drawn of-${culture}`}>
          <PlayingCard card={card} large />
          <SymbolIcon id={glyph.symbol} size={92} />
        </div>
      </Box>
      <p>Let the symbol suggest something. {TRAITS[card.suit].task}</p>
      <Form submit="Write it on the SKIN" ready={text.trim() !== ''} onSubmit={() => act({ type: 'name-trait', text })}>
        <TextField
          label={`The ${CULTURE_NAMES[culture]} ${name}`}
          maxLength={TEXT_LIMITS.trait}
          value={text}
          onChange={setText}
        />
        <Hint>For instance, {TRAITS[card.suit].example}.</Hint>
      </Form>
    </>
  );
}
