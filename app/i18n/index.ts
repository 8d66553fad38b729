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
  type WordLanguage,
  type Language,
  type Script,
} from "./languages";
export type { Strings } from "./en";
export { describeFileError, describeTableProblem } from "./problems";
export { loadBook, loadStrings } from "./load";
