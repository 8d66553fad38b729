export { learnKey, UNKNOWN_KEYBOARD, type Keyboard, type Layout } from "./keyboard";
export { builtInKeys, builtInLayout, printedKeysOf, type Letters } from "./printed-keys";
export { booksToLoad, wordSource, type WordChoice, type WordSource } from "./word-source";
