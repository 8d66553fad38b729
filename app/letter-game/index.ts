/* The rules of Letters. Every export is for the app's own layers, and may change. */

/** @internal */
export { choicesFor } from "./choices";
/** @internal */
export { courseFor, faceAt, type Course, type Lesson } from "./course";
/** @internal */
export { friendsOf, NO_PROGRESS, placeIn, SAVED_LETTERS, type Place, type Progress } from "./progress";
/** @internal */
export { phrasesAt } from "./prompt";
/** @internal */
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
