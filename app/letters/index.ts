export { choicesFor } from "./choices";
export { courseFor, faceAt, type Course, type Lesson } from "./course";
export { friendsOf, type Friend } from "./friends";
export { isLetterHidden, NO_PROGRESS, SAVED_LETTERS, type Progress } from "./progress";
export { phrasesAt } from "./prompt";
export { isLast, placeIn, type Place } from "./rounds";
export {
  helpIn,
  nextTickMs,
  startGame,
  stepGame,
  TIMINGS,
  type Cheer,
  type GameEvent,
  type GameSound,
  type Help,
} from "./step";
