export { colourName, inkFor, readColour } from "./colour";
export {
  framedPicture,
  framingText,
  MAX_ZOOM,
  readFraming,
  reframed,
  splitFramedPicture,
  squareOf,
  usualFraming,
  type Framing,
  type PhotoShape,
  type Square,
} from "./framing";
export {
  keyTableOf,
  rowFor,
  rowForCharacter,
  type FileProblemKind,
  type KeyRow,
  type KeyTable,
  type MediaProblemKind,
  type Person,
  type RowProblemKind,
  type TableProblem,
  type TableReading,
} from "./key-table";
export {
  isBlank,
  keyForName,
  MAX_PEOPLE_ON_KEY,
  peopleOf,
  peopleOn,
  personOf,
  rowAtTurn,
  withPeople,
} from "./people";
export { answerFor, rowsForLayout, type KeyAnswer } from "./retired";
export {
  inCase,
  isSpeakable,
  isWord,
  LETTER_CASES,
  MAX_SYMBOL_LENGTH,
  MAX_WORD_LENGTH,
  pictureOf,
  PICTURES,
  symbolLength,
  symbolProblem,
  type LetterCase,
  type Picture,
} from "./symbol";
