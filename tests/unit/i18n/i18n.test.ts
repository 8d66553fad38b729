import { expect, test } from "vitest";
import { languageFor, LANGUAGES, scriptOf, scriptOfLanguage, wordLanguageFor } from "#app/base";
import { loadStrings } from "#app/i18n";
import { STRINGS } from "../../support/strings";
import { withEnglish } from "../../../app/i18n/load";

test.for([
  [[], "en"],
  [["pl-PL"], "en"],
  [["de-AT"], "de"],
  [["pt_BR"], "pt"],
  [["rue"], "en"],
  [["ru_RU.UTF-8"], "ru"],
  [["be", "RU", "en"], "ru"],
  [["en-GB", "ru"], "en"],
] as const)("a system that prefers %j gets %s", ([preferred, language]) =>
  expect(languageFor(preferred)).toBe(language),
);

test("English stands in for a line that a language lacks", () => {
  expect(
    withEnglish({ panel: { quit: "Quit", hide: "Hide" }, rest: "Rest" }, { panel: { quit: "Beenden" } }),
  ).toEqual({ panel: { quit: "Beenden", hide: "Hide" }, rest: "Rest" });
});

const linesOf = (words: object, prefix = ""): string[] =>
  Object.entries(words).flatMap(([name, value]) =>
    typeof value === "object" ? linesOf(value, `${prefix}${name}.`) : prefix + name,
  );

test.for(LANGUAGES)("%s lacks no line", async (language) => {
  const own = linesOf((await import(`../../../app/i18n/languages/${language}.ts`)).strings);
  expect(linesOf(STRINGS.en).filter((line) => !own.includes(line))).toEqual([]);
});

test("Russian counts take the right form", () => {
  expect([1, 2, 5, 11, 21].map(STRINGS.ru.puzzle.stars)).toEqual([
    "1 звезда",
    "2 звезды",
    "5 звёзд",
    "11 звёзд",
    "21 звезда",
  ]);
});

test.for(LANGUAGES.filter((language) => language !== "en"))(
  "%s has no sentence left in English, and drops no value",
  async (language) => {
    const texts = (value): string[] =>
      typeof value === "object"
        ? Object.values(value).flatMap(texts)
        : [typeof value === "function" ? value(71, 72, 73) : value];
    const [english, own] = [texts(await loadStrings("en")), texts(await loadStrings(language))];
    const values = (text: string) => new Set(text.match(/7[123]/g));
    expect(own.map(values)).toEqual(english.map(values));
    const isEnglish = (text: string, at: number) =>
      text === english[at] && text.split(" ").length > 2 && /[a-z]{3}/.test(text);
    expect(own.filter(isEnglish)).toEqual([]);
    const { digits } = STRINGS[language].gate;
    expect([new Set(digits).size, ...new Set(digits.map(scriptOf))]).toEqual([
      10,
      scriptOfLanguage(language),
    ]);
  },
);

test.for([
  [["sv-SE"], undefined],
  [["sv-SE", "pl-PL", "en"], "pl"],
  [["pt_PT.UTF-8", "pt"], "pt-PT"],
  [["pt-br"], "pt"],
  [["en-GB", "it"], "en"],
] as const)("a system that prefers %j gets the book %s", ([preferred, language]) =>
  expect(wordLanguageFor(preferred)).toBe(language),
);
