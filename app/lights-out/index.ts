export { MAX_PLAYED_SIDE, MIN_FREE_PLAY_SIDE } from "./board-size";
export { boardsToShare, type SharedBoard } from "./boards-to-share";
export {
  changeDraft,
  darkDraft,
  draftOf,
  eraseDraft,
  giveDraft,
  pressDraft,
  undoDraft,
  withDraft,
} from "./draft";
export {
  hasGiftToShow,
  MAX_WAITING_RANDOM_GAMES,
  nextGift,
  receiveGift,
  resumeFreeGame,
  separateFreeGames,
  startFreeGame,
  unfinishedGames,
} from "./free-games";
export { GameEngine, MAX_HISTORY, type SavedGame } from "./game-engine";
export {
  DIFFICULTIES,
  generateFreePlay,
  generatePuzzle,
  type Difficulty,
  type FreePlay,
  type PuzzleRequest,
} from "./generator";
export {
  GridManager,
  sizeOf,
  WinConditionChecker,
  type Cell,
  type Grid,
  type ReadonlyGrid,
  type Size,
} from "./grid";
export { isStuck, markedCells, startHeadway, stepHeadway, type Headway, type Hint } from "./hints";
export { LEVELS, LEVELS_PER_STREET, type Level } from "./levels";
export { MAX_PUZZLE_TEXT_LENGTH, parsePlayablePuzzle, parsePuzzle } from "./parse";
export {
  currentGame,
  gameAtLevel,
  NO_PROGRESS,
  recordGame,
  starCount,
  starsFor,
  type FreeGame,
  type Origin,
  type Place,
  type Progress,
  type Stars,
} from "./progress";
export { PuzzleError, type PuzzleProblem } from "./puzzle-error";
export { formatShareCode } from "./share-code";
export { MAX_NULLITY, solve } from "./solver";
export {
  DiagonalToggleStrategy,
  LightToggleStrategy,
  reachOf,
  ruleOf,
  RULES,
  ShapeToggleStrategy,
  strategyFor,
  WrapToggleStrategy,
  type Puzzle,
  type Rule,
  type ToggleStrategy,
} from "./strategies";
export { finaleAfter, levelOnMap, levelsOfStreet, STREET_COUNT, streetOfLevel, type Finale } from "./town";
