export {
  isRightToLeft,
  languageFor,
  LANGUAGES,
  nameOfLanguage,
  scriptOf,
  scriptOfLanguage,
  speaksSystemLanguage,
  WORD_LANGUAGES,
  wordLanguageFor,
  type Language,
  type Script,
  type WordLanguage,
} from "./languages";
export { clamp } from "./numbers";
export { randomInteger, randomSeed, seededRandom, shuffled, stableHash, type Random } from "./random";
export {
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
} from "./saved";
