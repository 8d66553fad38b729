import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import lab from "colord/plugins/lab";
import lch from "colord/plugins/lch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadBook } from "#app/i18n";
import {
  builtInKeys,
  inCase,
  inkFor,
  keyTableOf,
  pictureOf,
  readColour,
  rowFor,
  rowForCharacter,
  symbolProblem,
} from "#app/keys";
import { areNeighbours, CHARACTER_ROWS, KEY_CODES, MAIN_BLOCK_CODES } from "#app/input";
import { readBuiltInTable } from "../../../main/family/import/built-in";
import { EN } from "../../support/answers";

extend([a11y, lab, lch]);
const BOOKS = { en: await loadBook("en"), ru: await loadBook("ru") };
const tableFor = (language) =>
  keyTableOf(builtInKeys(readBuiltInTable("resources/key-tables"), BOOKS[language]));

describe("colours", () => {
  test.for([
    ["transparent", "transparent"],
    ["#ff000080", "transparent"],
    ["reddish", "unknownColour"],
    ["#12", "unknownColour"],
    ["", "unknownColour"],
    ["constructor", "unknownColour"],
  ])("%j is refused as %s", ([text, problem]) => expect(readColour(text)).toEqual({ problem }));

  test.for(["DarkCyan", " dark cyan ", "#008B8B", "008b8b", "#008b8bff"])("%j is read", (text) =>
    expect(readColour(text)).toEqual({ hex: "#008b8b" }),
  );

  test(".NET's system colours are read", () => expect(readColour("ControlDark")).toEqual({ hex: "#a0a0a0" }));

  test("any colour gets ink of at least 4.5:1", () => {
    fc.assert(
      fc.property(fc.nat(0xffffff), (value) => {
        const hex = `#${value.toString(16).padStart(6, "0")}`;
        expect(colord(hex).contrast(inkFor(hex))).toBeGreaterThanOrEqual(4.5);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("symbols", () => {
  test.for([
    [" ", "missingSymbol"],
    [":dragon:", "unknownPicture"],
    ["\uFFFD", "garbledSymbol"],
    ["123456789", "longSymbol"],
  ])("%j is refused as %s", ([symbol, problem]) => expect(symbolProblem(symbol)).toBe(problem));

  test.for([":", "\u0489", ":rocket:", "👨‍👩‍👧‍👦"])("%j is accepted", (symbol) =>
    expect(symbolProblem(symbol)).toBeUndefined(),
  );

  test("only a single letter changes case", () => {
    expect(["ё", "ß", ":sun:", "Mama"].map((symbol) => inCase(symbol, "upper"))).toEqual([
      "Ё",
      "ß",
      ":sun:",
      "Mama",
    ]);
    expect(inCase("Й", "lower")).toBe("й");
  });
});

describe("the built-in table", () => {
  const table = tableFor("en");
  const colourOf = (code) => table.get(code)!.colour;

  test("uses CSS names, and none that is black, grey or near white", () => {
    for (const [code, { name }] of Object.entries(EN)) {
      const { l, c } = colord(name).toLch();
      expect([/^[a-z]+$/.test(name), c > 22, l > 10], `${code} ${name}`).toEqual([true, true, true]);
    }
  });

  test("gives each key of the main block its own colour, far from its neighbours'", () => {
    expect(new Set(MAIN_BLOCK_CODES.map(colourOf)).size).toBe(MAIN_BLOCK_CODES.length);
    const pairs = MAIN_BLOCK_CODES.flatMap((one) =>
      MAIN_BLOCK_CODES.filter((other) => areNeighbours(one, other)).map((other) => [one, other]),
    );
    expect(pairs).toContainEqual(["KeyQ", "KeyA"]);
    expect(pairs.filter(([one, other]) => colord(colourOf(one)).delta(colourOf(other)) < 0.3)).toEqual([]);
  });

  test("has a different picture for each key that types nothing", () => {
    const silent = KEY_CODES.filter((code) =>
      /^(Space|Enter|Tab|Backspace|Arrow|F\d$|F1[0-2]|Shift|Control|Alt|Meta)/.test(code),
    );
    const pictures = silent.map((code) => pictureOf(table.get(code)!.symbol));
    expect(pictures).not.toContain(undefined);
    expect(new Set(pictures).size).toBe(silent.length);
  });
});

test("the tables have whole alphabets, in their keyboards' order", () => {
  const letters = (language) =>
    CHARACTER_ROWS.flat()
      .map((code) => tableFor(language).get(code)!.symbol)
      .join("")
      .replace(/\P{L}/gu, "");
  expect(letters("en")).toBe("QWERTYUIOPASDFGHJKLZXCVBNM");
  expect(letters("ru")).toBe("ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ");
});

test("any unknown key gets a picture and a colour, the same in both languages", () => {
  const [en, ru] = ["en", "ru"].map(tableFor);
  fc.assert(
    fc.property(fc.string(), (name) => {
      const answer = rowFor(en, `Unknown${name}`);
      expect(pictureOf(answer.symbol)).toBeDefined();
      expect(rowFor(ru, `Unknown${name}`)).toEqual(answer);
    }),
  );
});

test("a layout changes letters, and keeps colours, digits and keys that it cannot name", () => {
  const table = tableFor("en");
  const typed = { Digit2: "é", KeyQ: "a", BracketLeft: "Dead" };
  const rows = Object.entries(typed).map(([code, character]) => rowForCharacter(table, code, character));
  expect(rows).toEqual([
    table.get("Digit2"),
    { ...table.get("KeyQ"), symbol: "A" },
    table.get("BracketLeft"),
  ]);
});

test.for(["µ", "ς", "ა"])("%s is shown as it is printed, not as a capital", (letter) =>
  expect(inCase(letter, "upper")).toBe(letter),
);
