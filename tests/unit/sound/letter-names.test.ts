/* Every book's letters, by the phonemes that eSpeak NG gives them. */
import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { WORD_LANGUAGES, type WordLanguage } from "#app/base";
import { loadBook } from "#app/i18n";
import { pageOf } from "#app/keys";
import { phraseOf, phrasesFor } from "#app/sound";
import { listVoices, render, textForEspeak } from "../../../main/systems/linux/espeak";

const hasEspeak = spawnSync("espeak-ng", ["--version"]).status === 0;

/** Each letter's phonemes, without stress or pauses: said alone, and said before its word. */
async function phonemesIn(language: WordLanguage) {
  const book = await loadBook(language);
  const languages = { book, bookLanguage: language, secondLanguage: undefined };
  const voice = { pt: "pt-BR", "pt-PT": "pt" }[language] ?? language;
  // It prints a line for each clause.
  const clausesOf = (texts: string[]) =>
    execFileSync("espeak-ng", ["-q", "-x", "-v", voice], {
      input: texts.map((text) => `${textForEspeak(text.toLocaleLowerCase(language), voice)}\n`).join(""),
      encoding: "utf8",
    })
      .replace(/_[!|:]?|[',]/g, "")
      .split("\n")
      .filter(Boolean);
  const symbols = Object.keys(book.letters);
  const faces = symbols.map((symbol) => ({ symbol, word: pageOf(book, symbol)![1], count: 1 }));
  const alone = clausesOf(symbols.map((symbol) => phraseOf(symbol, languages).text));
  const withWords = clausesOf(faces.map((face) => phrasesFor(face, languages)[0].text));
  return symbols.map((symbol, at) => ({ symbol, alone: alone[at], withWord: withWords[2 * at] }));
}

/** Written out apart from the books. Most were once said wrongly, or as another letter. */
const EXPECTED = {
  en: { A: "eI", F: "Ef", I: "aI", Z: "zEd" },
  de: { V: "faU", ß: "EstsEt" },
  es: { I: "i", Y: "i Q**i;eQa" },
  fr: { M: "Em", Y: "i grEk" },
  it: { H: "ak:a" },
  nl: { A: "a:" },
  pl: { W: "vu", Y: "igREk" },
  pt: { E: "E" },
  "pt-PT": { K: "kap&" },
  ru: { В: "vE", О: "o", С: "Es" },
  uk: { И: "y", І: "i", Г: "he", Ґ: "ge" },
  tr: { I: "@", İ: "i" },
  el: { Η: "ita" },
  he: { ב: "bet", כ: "kaf", פ: "pe" },
  ar: { ج: "dZi:m" },
};

test.for(WORD_LANGUAGES)("the %s book names its own letters, and no others", async (language) => {
  const { letters, letterNames } = await loadBook(language);
  expect(Object.keys(letterNames).sort()).toEqual(Object.keys(letters).sort());
});

test("only a letter's name becomes phonemes, and a family's brackets never do", () => {
  expect([
    textForEspeak("и, кит", "uk"),
    textForEspeak("и, индюк", "ru"),
    textForEspeak("ира", "uk"),
    textForEspeak("[[x]]", "en"),
  ]).toEqual(["[['y]], кит", "и, индюк", "ира", "  x  "]);
});

describe.runIf(hasEspeak)("eSpeak NG", () => {
  test.for(WORD_LANGUAGES)(
    "says no two %s letters alike, and each the same before its word",
    async (language) => {
      const letters = await phonemesIn(language);
      const alike = letters.filter((one) =>
        letters.some((other) => other !== one && other.alone === one.alone),
      );
      expect(alike).toEqual([]);
      // A language in brackets means that it gave up, and described the character in English.
      expect(
        letters.filter(({ alone, withWord }) => !alone || alone.includes("(") || alone !== withWord),
      ).toEqual([]);
      expect(Object.fromEntries(letters.map(({ symbol, alone }) => [symbol, alone]))).toMatchObject(
        EXPECTED[language],
      );
    },
  );

  test.for(["en-GB", "en-US", "fr-FR", "pt-BR", "ru"])(
    "takes the lighter variant of its %s voice",
    async (lang) => {
      await listVoices();
      const usual = execFileSync("espeak-ng", ["--stdout", "-s", "145", "-v", lang], { input: "mama" });
      const ours = (await render("mama", lang))!;
      expect([ours.length > 10_000, ours.equals(usual)]).toEqual([true, false]);
    },
  );
});
