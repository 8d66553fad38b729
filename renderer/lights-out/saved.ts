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
  type Origin,
  type Progress,
  type SavedGame,
} from "#app/lights-out";
import {
  anyText,
  entries,
  fields,
  isRecord,
  items,
  oneOf,
  savedState,
  wholeNumber,
  type Reader,
  type SavedState,
} from "#app/base";

const side = wholeNumber(MIN_FREE_PLAY_SIDE, MAX_PLAYED_SIDE);

/** A game can have the right shape and still not be playable, so it is tried. */
const game: Reader<SavedGame> = (stored, lose) => {
  const saved = GameEngine.restore(stored as SavedGame).save();
  for (const [, , moves] of saved.history) wholeNumber()(moves, lose);
  for (const count of saved.hints ?? []) wholeNumber()(count, lose);
  for (const cell of saved.hintedCells?.flat() ?? []) wholeNumber()(cell, lose);
  return saved;
};

const flag = oneOf([true, false]);
const ORIGIN = { isRandom: flag, giverId: anyText };

const freeGame: Reader<FreeGame> = (stored, lose) => {
  const playable = game(isRecord(stored) && stored.game, lose);
  return {
    ...fields<Omit<FreeGame, "game">>({}, { ...ORIGIN, isWrapped: flag })(stored, lose),
    game: playable,
  };
};

/** A draft is dark, or else a puzzle that can be solved. */
const draft: Reader<string> = (stored) => new GameEngine(parsePuzzle(String(stored))).shareCode;

const parts = savedState<Progress>(NO_PROGRESS, {
  place: oneOf(["free" as const, ...LEVELS.map((_, index) => index + 1)]),
  lastLevel: wholeNumber(1, LEVELS.length),
  draft,
  earlierDrafts: items(draft),
  freeOrigin: fields<Origin>({}, ORIGIN),
  waiting: items(freeGame),
  stars: entries(oneOf([1, 2, 3])),
  games: entries(game),
  freePlay: fields(NO_PROGRESS.freePlay, {
    rows: side,
    columns: side,
    rule: oneOf(RULES),
    difficulty: oneOf(DIFFICULTIES),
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
