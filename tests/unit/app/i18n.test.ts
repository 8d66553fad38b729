import { expect, test } from "vitest";
import { languageFor, STRINGS } from "#app/i18n";
import { DEFAULT_SETTINGS, speechLanguage } from "#app/settings";

test.for([
  [[], "en"],
  [["fr-FR"], "en"],
  [["rue"], "en"],
  [["ru_RU.UTF-8"], "ru"],
  [["uk", "RU", "en"], "ru"],
  [["en-GB", "ru"], "en"],
] as const)("a system that prefers %j gets %s", ([preferred, language]) =>
  expect(languageFor(preferred)).toBe(language),
);

test("Russian counts take the right form", () => {
  expect([1, 2, 5, 11, 21].map(STRINGS.ru.puzzle.stars)).toEqual([
    "1 звезда",
    "2 звезды",
    "5 звёзд",
    "11 звёзд",
    "21 звезда",
  ]);
});

test("no Russian string was left in English", () => {
  const texts = (value): string[] =>
    typeof value === "object"
      ? Object.values(value).flatMap(texts)
      : [typeof value === "function" ? value(1, 1, 1) : value];
  expect(texts(STRINGS.ru).filter((text) => /[a-z]/i.test(text) && !/[а-я]/i.test(text))).toEqual([
    "Ctrl+Alt+Del",
    "Win+L",
  ]);
});

test("letters are said in the language of the table that is in use", () => {
  const own = (symbol) => ({
    ...DEFAULT_SETTINGS,
    useOwnKeys: true,
    ownKeys: [{ code: "KeyQ", symbol, colour: "#ff0000" }],
  });
  expect(speechLanguage(DEFAULT_SETTINGS, "ru", "de")).toBe("ru");
  expect(speechLanguage(own(":sun:"), "ru", "de")).toBe("ru");
  expect([
    speechLanguage(own("Ж"), "en", "de"),
    speechLanguage(own("Ö"), "en", "de"),
    speechLanguage(own("Q"), "ru", "ru-RU"),
    speechLanguage(own("Ї"), "en", "uk-UA"),
  ]).toEqual(["ru", "de", "en", "uk-UA"]);
});
