import { z } from 'zod';
import { titleSchema } from '../../protocol/table.ts';
import { layoutIdSchema } from '../common/layout-id.ts';
import { isSameName, playerName } from '../common/text.ts';
import { characterName } from './text.ts';
import { POINTS, TOP_SCORE } from './traits.ts';

export const PLAYERS = { least: 3, most: 6 } as const;
const MOST_CAMEOS = 60;
export const SCENE_MINUTES = { usual: 10, most: 120 } as const;

export const scoreSchema = z.int().min(1, 'A trait is at least 1').max(TOP_SCORE, `A trait is at most ${TOP_SCORE}`);
export const bossScoresSchema = z.object({
  style: scoreSchema,
  weapon: scoreSchema,
  luck: scoreSchema,
  crime: scoreSchema,
});

/** What the table has agreed. It may change them at any time. */
export const optionsSchema = z.object({
  /** Whether the window asks for the totals of real dice. Either way, any one roll may be made the other way. */
  realDice: z.boolean(),
  showOdds: z.boolean(),
  sceneMinutes: z.int().min(1, 'A scene lasts at least a minute').max(SCENE_MINUTES.most),
  troubleshooting: z.boolean(),
});
export type Options = z.infer<typeof optionsSchema>;

export const USUAL_OPTIONS: Options = {
  realDice: false,
  showOdds: true,
  sceneMinutes: SCENE_MINUTES.usual,
  troubleshooting: false,
};

/** A PC of an earlier game, who may return as a Boss or a Sub-Boss. `from` is that game's title. */
const cameoSchema = z.object({ name: characterName, from: titleSchema, scores: bossScoresSchema });
export type Cameo = z.infer<typeof cameoSchema>;

const playersNeeded = `Scarlet Wake needs ${PLAYERS.least} to ${PLAYERS.most} players`;
const pointsAllowed = `A PC starts with ${POINTS.usual} to ${POINTS.most} points`;
const points = z.int().min(POINTS.usual, pointsAllowed).max(POINTS.most, pointsAllowed).default(POINTS.usual);

export const setupSchema = z
  .object({
    /** Only the losers of an earlier game have more than the usual points. */
    players: z
      .array(z.object({ name: playerName, points }))
      .min(PLAYERS.least, playersNeeded)
      .max(PLAYERS.most, playersNeeded)
      .refine(
        (players) => players.every(({ name }, seat) => players.findIndex((one) => isSameName(one.name, name)) === seat),
        'Two players have the same name',
      ),
    /** The seat that draws the Wake. */
    artist: z.int().min(0).default(0),
    options: optionsSchema.default(USUAL_OPTIONS),
    cameos: z.array(cameoSchema).max(MOST_CAMEOS, `A game has at most ${MOST_CAMEOS} cameos`).default([]),
    layout: layoutIdSchema.optional(),
  })
  .refine(({ players, artist }) => artist < players.length, 'The artist must be one of the players');
export type Setup = z.infer<typeof setupSchema>;
