/* The rules of Letters. Every export is for the app's own layers, and may change. */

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
