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
export { clamp, distance, type Point } from "./numbers";
export { randomInteger, randomSeed, seededRandom, shuffled, stableHash, type Random } from "./random";
export { isRecord } from "./is-record";
export { salvage, savedState, tried, wholeNumber, withDefaults, type SavedState } from "./saved";
