import * as z from "zod/mini";
import {
  DIFFICULTIES,
  GameEngine,
  LEVELS,
  MAX_PLAYED_SIDE,
  MIN_FREE_PLAY_SIDE,
  NO_PROGRESS,
  parsePuzzle,
  RULES,
  separateFreeGames,
  type FreeGame,
  type Progress,
  type SavedGame,
} from "#app/lights-out";
import { savedState, wholeNumber, type SavedState, tried, withDefaults } from "#app/base";

const side = wholeNumber(MIN_FREE_PLAY_SIDE, MAX_PLAYED_SIDE);

const COUNTS = z.array(wholeNumber());

/** A game can have the right shape and still not be playable, so it is tried. */
const game = tried((stored) => {
  const saved = GameEngine.restore(stored as SavedGame).save();
  COUNTS.parse([
    ...saved.history.map(([, , moves]) => moves),
    ...(saved.hints ?? []),
    ...(saved.hintedCells?.flat() ?? []),
  ]);
  return saved;
});

const ORIGIN = { isRandom: z.exactOptional(z.boolean()), giverId: z.exactOptional(z.string()) };
const freeGame: z.ZodMiniType<FreeGame> = z.object({
  ...ORIGIN,
  isWrapped: z.exactOptional(z.boolean()),
  game,
});

/** A draft is dark, or else a puzzle that can be solved. */
const draft = tried((stored) => new GameEngine(parsePuzzle(String(stored))).shareCode);

const parts = savedState<Progress>(NO_PROGRESS, {
  place: z.literal(["free" as const, ...LEVELS.map((_, index) => index + 1)]),
  lastLevel: wholeNumber(1, LEVELS.length),
  draft,
  earlierDrafts: z.array(draft),
  given: z.array(draft),
  freeOrigin: z.object(ORIGIN),
  waiting: z.array(freeGame),
  stars: z.record(z.string(), z.literal([1, 2, 3])),
  games: z.record(z.string(), game),
  freePlay: withDefaults(NO_PROGRESS.freePlay, {
    rows: side,
    columns: side,
    rule: z.literal(RULES),
    difficulty: z.literal(DIFFICULTIES),
  }),
});

export const SAVED_PUZZLE: SavedState<Progress> = {
  ...parts,
  read(stored, lose) {
    const progress = separateFreeGames(parts.read(stored, lose));
    // Free play is a place only while it has a game.
    return progress.place === "free" && !progress.games.free ? { ...progress, place: 1 } : progress;
  },
};
