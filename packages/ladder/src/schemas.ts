import { SIDES } from '@jev-arena/engine';
import { fighterSchema } from '@jev-arena/fighter';
import { aidsSchema, brainInfoSchema, MODES } from '@jev-arena/match';
import * as z from 'zod';
import { REPLAY_PATH } from './identity.ts';
import { FORMATS, type Leaderboard, LEADERBOARD_FORMAT, LEADERBOARD_VERSION } from './leaderboard.ts';
import { count, shortDigestSchema } from './result.ts';
import { type Seasons, SEASONS_FORMAT, SEASONS_VERSION } from './seasons.ts';

export const MOST_GAMES = 10_000;

const figure = z.number();

const terms = z.object({
  brain: brainInfoSchema,
  mode: z.enum(MODES),
  latencyMs: figure.nullable(),
  aids: aidsSchema,
  rules: shortDigestSchema,
});

const standing = z.object({
  id: z.string().min(1).max(255),
  rank: count,
  rating: figure,
  low: figure,
  high: figure,
  tooCloseToCall: z.boolean(),
  wins: count,
  draws: count,
  losses: count,
  knockouts: count,
  damageDealt: figure,
  damageTaken: figure,
  latencyMs: count,
  decisions: count,
  failures: count,
  costUsd: figure,
  text: shortDigestSchema,
  fighter: fighterSchema,
});

export const leaderboardSchema: z.ZodType<Leaderboard> = z
  .object({
    format: z.literal(LEADERBOARD_FORMAT),
    version: z.literal(LEADERBOARD_VERSION),
    terms,
    arenas: z.array(z.object({ name: z.string(), digest: shortDigestSchema })).min(1),
    games: z.int().min(1).max(MOST_GAMES),
    pairing: z.enum(FORMATS),
    rounds: count,
    complete: z.boolean(),
    costUsd: figure,
    standings: z.array(standing),
    fights: z.array(
      z.tuple([
        count,
        count,
        z.enum(SIDES).nullable(),
        z.enum(['ko', 'time']),
        count,
        z.string().regex(REPLAY_PATH),
      ]),
    ),
  })
  .refine(
    ({ standings, fights }) => fights.every(([red, blue]) => Math.max(red, blue) < standings.length),
    'A fight is of a fighter who is not in the table',
  );

/** A folder's name on every system, and part of a URL as it is. */
export const SEASON_ID =
  /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$)|.*\.(json|md)$)[a-z\d]([\w.-]{0,38}[a-z\d])?$/i;

export const seasonsSchema: z.ZodType<Seasons> = z.object({
  format: z.literal(SEASONS_FORMAT),
  version: z.literal(SEASONS_VERSION),
  seasons: z.array(
    z.object({
      id: z.string().regex(SEASON_ID),
      name: z.string(),
      date: z.iso.date(),
      terms,
      fighters: count,
      fights: count,
      podium: z.array(
        z.object({
          rank: count,
          id: z.string(),
          name: z.string(),
          author: z.string(),
          color: fighterSchema.shape.color,
          rating: figure,
        }),
      ),
    }),
  ),
});
