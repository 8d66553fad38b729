import fc from "fast-check";
import { expect, test } from "vitest";
import { languageFor, LANGUAGES, speaksSystemLanguage, WORD_LANGUAGES } from "#app/base";
import { loadBook } from "#app/i18n";
import { booksToLoad, builtInLayout, learnKey, printedKeysOf, UNKNOWN_KEYBOARD, wordSource } from "#app/keys";
import { chooseVoice, wishFor } from "#app/sound";
import { BASE_KEYS } from "../../support/base-keys";

const US = new Map(BASE_KEYS.map(({ code, symbol }) => [code, symbol.toLowerCase()]));

const onlyLayout = async (language) =>
  new Map(
    Array.from(builtInLayout(await loadBook(language)), ([code, letter]) => [code, letter.toLowerCase()]),
  );
const ONLY = { el: await onlyLayout("el"), uk: await onlyLayout("uk"), ru: await onlyLayout("ru") };

/** What main works out from the settings and the system's language. */
function choiceOf({ system = "en-GB", language = "auto", keyTable = "auto", wordLanguages = [] }) {
  return {
    settings: { language, keyTable, wordLanguages },
    language: language === "auto" ? languageFor([system]) : language,
    isLanguageTheirs: language !== "auto" || speaksSystemLanguage([system]),
    systemLanguages: [system],
  };
}

/** Each press is `code=key`, after any held keys and a `+`. Gives what each press shows. */
async function shownFor(presses: string, { guess = US, letterCase = "upper", ...chosen } = {}) {
  const choice = choiceOf(chosen);
  let keyboard = UNKNOWN_KEYBOARD;
  const shown: string[] = [];
  for (const press of presses.split(" ")) {
    const [codes, key] = press.split("=");
    const held = codes.split("+");
    const code = held.at(-1)!;
    keyboard = learnKey(keyboard, { code, key, phase: "down", repeat: false }, held);
    const source = wordSource(choice, keyboard, guess);
    const rows = printedKeysOf(BASE_KEYS, {
      book: await loadBook(source.bookLanguage),
      source,
      keyboard,
      guess,
      letterCase,
    });
    shown.push(rows.find((row) => row.code === code)!.symbol);
  }
  return shown.join("");
}

test.for([
  [
    "a key shows what it types, although the map is of another layout",
    "KeyQ=a Semicolon=ö Minus=ß",
    {},
    "AÖß",
  ],
  ["digit keys keep their digits", "Digit2=é ShiftLeft+Digit1=1", {}, "21"],
  ["Shift and Caps Lock do not hide a letter", "ShiftLeft+KeyY=Z KeyZ=Y", {}, "ZY"],
  ["AltGr and Control are not believed", "AltRight+KeyQ=@ KeyQ=q ControlLeft+KeyW=x", {}, "QQW"],
  ["nor is the key after a dead one", "Equal=Dead KeyE=é KeyA=a", {}, "´EA"],
  ["nor a layout that the child has switched to", "KeyQ=q KeyW=ц KeyQ=й KeyE=у", {}, "QWQE"],
  ["even one in the same script", "KeyY=y KeyY=z KeyZ=y", {}, "YYZ"],
  ["a language in another script has its own table", "KeyQ=q KeyW=w", { language: "ru" }, "ЙЦ"],
  ["and a keyboard in its script has the say", "KeyQ=я ShiftLeft+KeyW=В", { language: "ru" }, "ЯВ"],
  ["English beside a Russian layout stays English", "KeyQ=й KeyW=ц", {}, "QW"],
  ["unless it only stands in for the family's language", "KeyQ=љ AltRight+KeyW=~", { system: "sr-RS" }, "ЉЦ"],
  ["or the parent chose the keyboard", "KeyQ=ๆ", { keyTable: "keyboard" }, "ๆ"],
  ["a chosen table outranks the keyboard", "KeyQ=a", { keyTable: "en" }, "Q"],
  ["Greek ς is printed as it is", "KeyW=ς KeyS=σ", { keyTable: "keyboard" }, "ςΣ"],
  ["a Turkish i has its dot", "KeyI=ı Quote=i", {}, "Iİ"],
  ["also on a US keyboard, for Turkish words", "KeyI=i", { wordLanguages: ["tr"] }, "İ"],
  ["and on the US table", "KeyI=i", { wordLanguages: ["tr"], keyTable: "en" }, "İ"],
  [
    "a capital I is not taken for an i",
    "KeyI=I KeyI=ı",
    { guess: new Map([["KeyI", "ı"]]), letterCase: "lower" },
    "ıı",
  ],
  ["the only layout shows its letters on an English system", "KeyA=α KeyW=ς", { guess: ONLY.el }, "Ας"],
  ["Russian words bring Russian letters", "KeyQ=q", { wordLanguages: ["ru", "en"] }, "Й"],
  ["and a small ı has none", "KeyI=ı Quote=i", { letterCase: "lower" }, "ıi"],
] as const)("%s", async ([, presses, options, shown]) =>
  expect(await shownFor(presses, options)).toBe(shown),
);

test("after its first plain letter, a run never changes a key's answer", async () => {
  const press = fc
    .tuple(
      fc.constantFrom("", "ShiftLeft+", "AltRight+"),
      fc.constantFrom("KeyQ", "KeyW", "Quote"),
      fc.constantFrom("q", "A", "й", "ς", "@", "Dead", "Process"),
    )
    .map(([held, code, key]) => `${held}${code}=${key}`);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("a", "ф"),
      fc.array(press, { minLength: 1 }),
      fc.constantFrom("en-GB", "sr-RS"),
      async (first, presses, system) => {
        const shown = (await shownFor([`KeyA=${first}`, ...presses].join(" "), { system })).slice(1);
        const codes = presses.map((each) => /(\w+)=/.exec(each)![1]);
        expect(shown).toBe(codes.map((code) => shown[codes.indexOf(code)]).join(""));
      },
    ),
  );
});

test.for([
  [{ system: "it-IT" }, "it"],
  [{ system: "nl_BE.UTF-8" }, "nl"],
  [{ system: "pt-PT" }, "pt-PT"],
  [{ system: "pt-AO" }, "pt-PT"],
  [{ system: "pt-BR" }, "pt"],
  [{ system: "pt" }, "pt"],
  [{ system: "sv-SE" }, "en"],
  [{ system: "it-IT", language: "en" }, "en"],
  [{ system: "pt-PT", language: "pt" }, "pt"],
  [{ system: "it-IT", keyTable: "en" }, "en"],
  [{ guess: ONLY.el }, "el"],
  [{ guess: ONLY.uk }, "uk"],
  [{ guess: ONLY.ru }, "ru"],
  [{ guess: ONLY.el, language: "en" }, "en"],
  [{ guess: ONLY.uk, system: "ru-RU" }, "ru"],
  [{ guess: new Map([["KeyG", "เ"]]) }, "en"],
  [{ wordLanguages: ["es"], language: "de" }, "es"],
  [{ wordLanguages: ["es", "en"], keyTable: "en" }, "es en"],
  [{ wordLanguages: ["en", "ru"], keyTable: "ru" }, "ru en"],
  [{ wordLanguages: ["es"], keyTable: "ru" }, "es"],
  [{ wordLanguages: ["ru", "en"], keyTable: "keyboard" }, "en ru"],
  [{ wordLanguages: ["es", "es"] }, "es"],
] as const)("%j gets the books %s", ([{ guess = US, ...chosen }, books]) => {
  const { bookLanguage, secondLanguage } = wordSource(choiceOf(chosen), UNKNOWN_KEYBOARD, guess);
  expect([bookLanguage, secondLanguage].filter(Boolean).join(" ")).toBe(books);
});

const keyTables = fc.constantFrom("auto", "keyboard", ...LANGUAGES);
const keyboards = fc
  .constantFrom(undefined, "Latn", "Cyrl", "Grek", "Hebr", "Arab", "other")
  .map((script) => ({ ...UNKNOWN_KEYBOARD, script }));

test("no first key calls for a book that has not been loaded", () => {
  const chosen = fc.record({
    keyTable: keyTables,
    system: fc.constantFrom("en-US", "it-IT", "sr-RS"),
    wordLanguages: fc.array(fc.constantFrom(...WORD_LANGUAGES), { maxLength: 2 }),
  });
  fc.assert(
    fc.property(chosen.map(choiceOf), keyboards, fc.constantFrom(US, ONLY.uk), (choice, keyboard, guess) => {
      const { bookLanguage, secondLanguage = bookLanguage } = wordSource(choice, keyboard, guess);
      expect(booksToLoad(choice, guess)).toEqual(expect.arrayContaining([bookLanguage, secondLanguage]));
    }),
  );
  expect(booksToLoad(choiceOf({}), US)).toEqual(["en"]);
});

const VOICES = ["en-US", "en-GB", "de-DE", "el-GR", "ru-RU", "pt", "pt-BR"].map((lang) => ({
  name: lang,
  lang,
  default: lang === "en-US",
}));

test.for([
  ["ש", ["en"], "", undefined],
  ["α", ["en"], "", "el-GR"],
  ["z", ["ru", "de-AT"], "", "de-DE"],
  ["я", ["ru", "en-US"], "en-GB", "ru-RU"],
  ["7", ["ru"], "", "ru-RU"],
  ["b", ["en", "en-GB"], "", "en-GB"],
  ["b", ["en"], "de-DE", "de-DE"],
] as const)(
  "%s, with the languages %j and the voice %j chosen, is said by %s",
  ([text, languages, chosenName, voice]) => {
    expect(chooseVoice(text, VOICES, { languages, chosenName })?.name).toBe(voice);
  },
);

test.for([
  ["Bär", "de", ["en", "de"], "de-DE"],
  ["bear", "en", ["en", "de"], "en-GB"],
  ["kot", "pl", ["en", "pl"], undefined],
  ["Баба", "de", ["de"], "ru-RU"],
  ["trem", "pt", ["pt"], "pt-BR"],
  ["comboio", "pt-PT", ["pt", "pt-PT"], "pt"],
] as const)(
  "%s in %s, of the chosen %j, is said by %s although the parent chose a British voice",
  ([text, language, wordLanguages, voice]) => {
    const wish = wishFor(language, { wordLanguages, voice: "en-GB" }, ["pt-BR"]);
    expect(chooseVoice(text, VOICES, wish)?.name).toBe(voice);
  },
);
