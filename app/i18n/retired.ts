/* Words that no screen shows. They stay in `STRINGS` for programs written against earlier releases. */
import type { Strings } from "./en";
import { nameOfLanguage, type Language } from "./languages";
import { counted } from "./plural";
import { RETIRED_WORDS } from "./retired-words";

const stars = counted("en", { one: "star", other: "stars" });
const russianStars = counted("ru", { one: "звезда", few: "звезды", other: "звёзд" });

/** The first release spoke English and Russian only. */
const ENGLISH = {
  welcome: { miss: "A wrong key, or 10 seconds of silence, starts over.", tryNow: "Try it now" },
  panel: {
    followLanguage: "As the language",
    pasteLabel: "Play a puzzle from elsewhere",
    pasteHelp: "A share code, a game ID from Flip, or rows of 0 and 1, up to 12×12.",
    paste: "Paste",
    playPuzzle: "Play this puzzle",
    progress: "Progress",
    starsEarned: (count: number): string => `${stars(count)} earned`,
    reset: "Reset progress",
    resetQuestion: "Erase every star and every unfinished puzzle?",
    resetYes: "Erase",
  },
  keys: {
    useLayout: "Use my keyboard’s letters",
    noLayout: "The system did not tell which letters the keyboard has. Record the keys instead.",
    key: "Key",
    remove: "Remove",
    pickColour: "Pick a colour",
    empty: "No keys of your own yet.",
  },
  fileProblems: {
    utf32: "the encoding is UTF-32; save it as UTF-8",
    brokenUtf16: "the encoding looks like UTF-16, but is damaged; save it as UTF-8",
  },
};

const RUSSIAN: typeof ENGLISH = {
  welcome: { miss: "Ошибка или 10 секунд паузы — и всё сначала.", tryNow: "Попробуйте сейчас" },
  panel: {
    followLanguage: "По языку",
    pasteLabel: "Сыграть чужую головоломку",
    pasteHelp: "Код головоломки, идентификатор игры Flip или ряды из 0 и 1, до 12×12.",
    paste: "Вставить",
    playPuzzle: "Играть",
    progress: "Успехи",
    starsEarned: (count) => `Собрано: ${russianStars(count)}`,
    reset: "Сбросить успехи",
    resetQuestion: "Стереть все звёзды и все начатые головоломки?",
    resetYes: "Стереть",
  },
  keys: {
    useLayout: "Взять буквы моей клавиатуры",
    noLayout: "Система не сообщила, какие буквы на клавиатуре. Запишите клавиши сами.",
    key: "Клавиша",
    remove: "Убрать",
    pickColour: "Выбрать цвет",
    empty: "Своих клавиш пока нет.",
  },
  fileProblems: {
    utf32: "файл в кодировке UTF-32; сохраните его в UTF-8",
    brokenUtf16: "кодировка похожа на UTF-16, но повреждена; сохраните файл в UTF-8",
  },
};

type Retired = typeof ENGLISH;

type Words<Name extends string> = Readonly<Record<Name, string>>;

export type ReleasedStrings = Strings &
  Omit<Retired, "fileProblems"> & {
    readonly languageName: string;
    readonly tableProblems: { readonly file: Retired["fileProblems"] };
    readonly toy: Words<"findLetter" | "findHelp"> & Pick<Strings["letters"], "find">;
    readonly lock: { readonly test: { readonly keys: Words<"Space"> } };
    readonly tennis: Words<"person">;
    readonly children: Words<"addHelp"> & Pick<Strings["tennis"], "bestRally">;
    readonly panel: Words<"auto" | "playNow" | "sample" | "ownTable"> & { readonly tabs: Words<"puzzle"> };
    readonly keys: Words<"keep" | "space" | "word">;
  };

export function withRetiredWords(language: Language, strings: Strings): ReleasedStrings {
  const { welcome, panel, keys, fileProblems } = language === "ru" ? RUSSIAN : ENGLISH;
  const { findLetter, findHelp, person, addHelp, puzzleTab, keep, word, ...ofPanel } =
    RETIRED_WORDS[language];
  const { lock, tennis, keyNames } = strings;
  return {
    ...strings,
    toy: { ...strings.toy, findLetter, findHelp, find: strings.letters.find },
    lock: { ...lock, test: { ...lock.test, keys: { ...lock.test.keys, Space: keyNames.Space } } },
    tennis: { ...tennis, person },
    children: { ...strings.children, addHelp, bestRally: tennis.bestRally },
    languageName: nameOfLanguage(language),
    welcome: { ...welcome, ...strings.welcome },
    panel: { ...panel, ...ofPanel, ...strings.panel, tabs: { ...strings.panel.tabs, puzzle: puzzleTab } },
    keys: { ...keys, ...strings.keys, keep, word, space: keyNames.Space },
    tableProblems: { ...strings.tableProblems, file: { ...fileProblems, ...strings.tableProblems.file } },
  };
}
