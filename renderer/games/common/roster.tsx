import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { COMMON_TEXT_LIMITS } from '../../../shared/games/common/text.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';

/** Who will play. Names past `count` are kept, so that a slip of the count loses none. */
export interface Roster {
  count: number;
  names: Record<number, string>;
  artist: number;
}

export function rosterSchema({ least, most }: RosterFieldsProps['players']): z.ZodType<Roster> {
  return z.object({
    count: z.int().min(least).max(most),
    names: z.record(z.string(), z.string()),
    artist: z.int().min(0),
  });
}

export const USUAL_ROSTER: Roster = { count: 4, names: {}, artist: 0 };

export function playersOf({ count, names }: Roster): string[] {
  return Array.from({ length: count }, (_, seat) => names[seat]?.trim() || `Player ${seat + 1}`);
}

interface TitleFieldProps {
  usual: string;
  value: string;
  onChange(title: string): void;
}

export function TitleField({ usual, ...field }: TitleFieldProps): ReactElement {
  return <TextField label="Title" placeholder={usual} maxLength={MAX_TITLE_LENGTH} {...field} />;
}

interface RosterFieldsProps {
  players: { least: number; most: number };
  roster: Roster;
  onChange(roster: Roster): void;
  /** What stands beside a player's name. */
  noteOn?(player: string): ReactNode;
}

export function RosterFields({ players: { least, most }, roster, onChange, noteOn }: RosterFieldsProps): ReactElement {
  const { count, names, artist } = roster;
  const counts = Array.from({ length: most - least + 1 }, (_, more) => least + more);
  return (
    <>
      <Choice
        label="Players, clockwise round the table"
        value={count}
        onChange={(chosen) => onChange({ names, count: chosen, artist: artist < chosen ? artist : 0 })}
        options={counts.map((value) => ({ value, label: `${value} players` }))}
      />
      <div className="play-options">
        {[...playersOf(roster).entries()].map(([seat, player]) => (
          <div key={seat} className="play-inline">
            <TextField
              label={`Player ${seat + 1}`}
              hideLabel
              placeholder={`Player ${seat + 1}`}
              maxLength={COMMON_TEXT_LIMITS.player}
              value={names[seat] ?? ''}
              onChange={(name) => onChange({ ...roster, names: { ...names, [seat]: name } })}
            />
            {noteOn?.(player)}
            <Button
              aria-label={`Seat ${seat + 1} is the artist`}
              aria-pressed={seat === artist}
              onClick={() => onChange({ ...roster, artist: seat })}
            >
              Artist
            </Button>
          </div>
        ))}
      </div>
    </>
  );
}

/** Why a form was not accepted. */
export function Problem({ children }: { children: string }): ReactNode {
  if (!children) return null;
  return (
    <p className="warning" role="alert">
      {children}
    </p>
  );
}
