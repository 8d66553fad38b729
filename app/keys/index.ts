export {
  faceOf,
  faceOfPicture,
  isLetterOrDigit,
  letterInCase,
  letterNameIn,
  otherPictures,
  pageOf,
  splitAtLetter,
  type Book,
  type FaceSource,
  type KeyFace,
} from "./book";
export {
  ANIMAL_NAMES,
  animalOf,
  FEET_LINE,
  isAnimal,
  POSES,
  type Animal,
  type AnimalName,
  type Pose,
} from "./cast";
export { COATS, hasHead, HEAD_UNITS, type Coat, type HeadName } from "./cast-heads";
export {
  packShapes,
  unpackShapes,
  type HeadShapes,
  type PackedShapes,
  type PictureFile,
  type Point,
  type PoseFile,
} from "./cast-files";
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
  type RowProblem,
  type RowProblemKind,
  type TableProblem,
  type TableReading,
} from "./key-table";
export { learnKey, STANDARD_LAYOUTS, UNKNOWN_KEYBOARD, type Keyboard, type Layout } from "./layout";
export { coloursFor, coloursOfKey, LOOKS, mutedColour, shapeFor, type Look } from "./looks";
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
export {
  PICTURE_NAMES,
  PICTURE_UNITS,
  pictureNameOf,
  type PictureName,
  type PictureShapes,
} from "./pictures";
export { builtInKeys, builtInLayout, printedKeysOf } from "./printed-keys";
export {
  inCase,
  isSpeakable,
  isWord,
  LETTER_CASES,
  MAX_WORD_LENGTH,
  pictureOf,
  PICTURES,
  symbolLength,
  symbolProblem,
  type LetterCase,
  type Picture,
} from "./symbol";
export { booksToLoad, wordSource } from "./word-source";
