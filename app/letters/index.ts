export { choicesFor } from "./choices";
export { courseFor, faceAt, type Course, type Lesson } from "./course";
export { friendsOf, NO_PROGRESS, placeIn, SAVED_LETTERS, type Place, type Progress } from "./progress";
export { phrasesAt } from "./prompt";
export { nextTickMs, startGame, stepGame, TIMINGS, type Cheer, type GameEvent, type GameSound } from "./step";
