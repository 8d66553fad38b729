/** @internal The rules of Letters, for Playpen's own page. Nothing here is promised to other programs. */
export { choicesFor } from "./choices";
export { courseFor, faceAt, type Course, type Lesson } from "./course";
export { friendsOf, NO_PROGRESS, placeIn, SAVED_LETTERS, type Place, type Progress } from "./progress";
export { phrasesAt } from "./prompt";
export {
  nextTickMs,
  startGame,
  stepGame,
  TIMINGS,
  type Cheer,
  type Game,
  type GameEvent,
  type GameSound,
} from "./step";
