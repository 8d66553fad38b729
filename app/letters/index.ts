export { learnKey, UNKNOWN_KEYBOARD, type Keyboard, type Layout } from "./keyboard";
export { builtInKeys, builtInLayout, printedKeysOf, type Letters } from "./printed-keys";
export { booksInReach, letterSource, type LetterChoice, type LetterSource } from "./retired";
export { booksToLoad, wordSource, type WordChoice, type WordSource } from "./word-source";
