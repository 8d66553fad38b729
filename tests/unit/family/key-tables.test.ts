import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { KEY_CODES } from "#app/input";
import { writeTableFile } from "../../../main/family/import/files";
import { formatKeyTable } from "../../../main/family/import/format";
import { guardCell } from "../../../main/family/import/spreadsheet";
import { scratchFolder } from "../../support/processes";
import { readTable as read, USUAL } from "../../support/tables";

const brought = (name: string) => read(readFileSync(`tests/fixtures/key-tables/${name}.tsv`));
const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  utf8Bom: (text) => Buffer.from(`\uFEFF${text}`),
  utf16: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  utf16BigEndian: (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

describe("a bad table", () => {
  test.for([
    ["KeyÜ\tx\tred", "unknownKey"],
    ["KeyA\tx\treddish", "unknownColour"],
    ["KeyA\tx\tTransparent", "transparent"],
    ["q\tx\tred", "repeatedKey"],
    ["KeyA\torange", "missingColour"],
    ["KeyA\tx\t#FF0000FF", "ambiguousColour"],
    ["KeyA\tx\tff0000ff", "ambiguousColour"],
    ["KeyA\tx\t#F00F", "ambiguousColour"],
    ["KeyA\t#ИМЯ?\tred", "spreadsheetError"],
    ["KeyA\t#N/A\tred", "spreadsheetError"],
    ["KeyA\tx\tred\tmummy.jpg", "extraField"],
    ["KeyA\tx\t\tblue", "extraField"],
    ["KeyA\t\tred", "missingSymbol"],
    ["KeyA", "missingSymbol"],
    ["\tx\tred", "missingKey"],
    ["(none)\tx\tred", "missingKey"],
    ["KeyA\t:dragon:\tred", "unknownPicture"],
    ["KeyA\tx\tred\tKeyB\ty\tblue", "extraField"],
    ["The end", "unknownKey"],
  ])("with the row %j is reported as %s, by line and text", ([row, kind]) => {
    expect(read(`My keys\r\n\r\nKeyQ\tq\tred\r\n${row}\r\n`)).toEqual({
      problems: [expect.objectContaining({ kind, line: 4, text: row.trim() })],
    });
  });

  test.for([
    "Kye,q,red",
    "Kye,q,rde",
    "Пробел,кот",
    "Левый шифт,кот,синий",
    "KeyQ",
    ",q,red",
    "Kye,:cat:,",
    "KeyQQ,ab,reed",
  ])("does not have the faulty first row %j skipped as a title", (row) => {
    expect(read(`${row}\nKeyW,w,blue`)).toEqual({ problems: [expect.objectContaining({ line: 1 })] });
  });

  test.for(
    [
      ["empty", ""],
      ["empty", "Key,Symbol,Colour\n"],
      ["tooLarge", " ".repeat(1_000_001)],
      ["newerTable", "# Playpen key table v3\nKeyQ\tq\tred"],
      ["legacyEncoding", Buffer.from("Q\t\xC9\tRed", "latin1")],
      ["legacyEncoding", Buffer.from("fffe0000510000000900000078000000", "hex")],
      ["legacyEncoding", Buffer.from("fffe510000d8", "hex")],
      ["legacyEncoding", Buffer.from("Q	x	Red", "utf16le")],
    ].map(([kind, content]) => ({ kind, content })),
  )("is refused whole as $kind", ({ kind, content }) => {
    expect(read(content)).toEqual({ problems: [{ kind }] });
  });

  test("cannot flood or drive the terminal", () => {
    const { problems } = read(`KeyQ,q,red\n${`\x1b[2J${"x".repeat(900)},q,red\n`.repeat(1000)}`);
    expect(problems).toHaveLength(50);
    expect(problems[0].text).toMatch(/^\[2Jx{90,100}…$/);
  });

  test("made of any bytes gives problems or rows, and never throws", () => {
    const pieces = fc.constantFrom("Q", "red", "\t", ",", ";", '"', "\n", "\0", " ", "#", "Key", "Colour");
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit: pieces })), (content) => {
        const reading = read(content);
        expect((reading.problems ?? reading.rows).length).toBeGreaterThan(0);
      }),
      { numRuns: 2000 },
    );
  });

  test("that cannot be written is reported", async () => {
    expect(await writeTableFile(scratchFolder(), "")).toEqual([
      expect.objectContaining({ kind: "unwritable" }),
    ]);
  });
});

test("EgorkaGame's format is read", () => {
  const rows = [
    ["Oemtilde", "Ё", "Tan"],
    ["D1", "1", "Blue"],
    ["Q", "Й", "DarkCyan"],
    ["Oem6", "]", "Red"],
    ["Oem1", ";", "Red"],
    ["Oemcomma", ",", "Red"],
    ["Oem7", '"', "Red"],
    ["Space", "\u0489", "Indigo"],
    ["NumPad7", "7", "Red"],
    ["Return", "¶", "Red"],
  ];
  const reading = read(`\uFEFF${rows.map((row) => row.join("\0")).join("\r\n")}`);
  expect(reading.rows.map(({ code }) => code).join(" ")).toBe(
    "Backquote Digit1 KeyQ BracketRight Semicolon Comma Quote Space Numpad7 Enter",
  );
  expect(reading.rows.map(({ symbol }) => symbol)).toEqual(rows.map(([, symbol]) => symbol));
  expect(reading.rows[2].colour).toBe("#008b8b");
});

test.for([
  "Q\0x\0Red",
  "KeyQ,x,red,,",
  "sep=;\nKeyQ;x;red",
  "Colour,Notes,Key,Symbol\nred,hers,KeyQ,x",
  "Клавиша;Символ;Цвет\nq;x;RED",
  ",,\n,KeyQ,x,red",
  ' "KeyQ" , "x" , "red" ',
  "Taste;Zeichen;Farbe\nKeyQ;x;#F00",
  "KeyQ\tx\tred\n# a note",
  "#\n#\tours\nKeyQ\tx\tred\n#\tKeyW\tw\tblue\n#",
  "KeyQ\tx\tred\ther favourite\tblue",
  "Letter,Emoji,Colour\nq,x,red",
  "Key,Emoji,Colur\nq,x,red",
  "Клавиши,2026\nKey,Symbol,Colour\nq,x,red\nKey,Symbol,Colour",
  "Keys,Symbols,Colours\nq,x,red",
  "й,x,red",
  'q,x,red,"Hers,\r\nsince ""May"""',
])("%j is one row", (text) => {
  expect(read(text)).toEqual({ rows: [{ code: "KeyQ", symbol: "x", colour: "#ff0000" }] });
});

test("a symbol that is the delimiter or a quote is read unquoted, as somebody would type it", () => {
  expect(read('Comma,,,red\nQuote,",red\nKeyA,;,red').rows.map(({ symbol }) => symbol)).toEqual([
    ",",
    '"',
    ";",
  ]);
});

const anyRows = fc.uniqueArray(
  fc.record(
    {
      code: fc.constantFrom(...KEY_CODES),
      symbol: fc.constantFrom(
        "A",
        "й",
        "ß",
        ",",
        ";",
        '"',
        "'",
        "#",
        "=",
        "\\",
        "\u0489",
        "😀",
        ":rocket:",
        "a,b",
        '""',
        "red",
        "=)",
        "'=)",
        "1/2",
        "007",
        "TRUE",
        "#NAME?",
      ),
      colour: fc.oneof(
        fc.constantFrom("#ff0000", "#008b8b"),
        fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`),
      ),
    },
    { noNullPrototype: true },
  ),
  { selector: ({ code }) => code, minLength: 1, maxLength: 12 },
);

test("what we write, we read back", () => {
  fc.assert(
    fc.property(anyRows, (rows) => {
      expect(read(formatKeyTable(rows, []))).toEqual({ rows });
    }),
    { numRuns: 500 },
  );
});

test("however a spreadsheet or Notepad saves a table, it reads the same", () => {
  const style = fc.record({
    delimiter: fc.constantFrom("\t", ",", ";"),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    quoteAll: fc.boolean(),
    pad: fc.constantFrom("", " "),
    recase: fc.constantFrom("toString", "toUpperCase", "toLowerCase"),
    title: fc.constantFrom([], [["Our keys, 2026"], []], [["Мои клавиши", "", ""]], [["Our keys", "2"]]),
    header: fc.constantFrom([], [["Key", "Symbol", "Color"]]),
    hasBlanks: fc.boolean(),
  });
  fc.assert(
    fc.property(
      anyRows,
      style,
      (rows, { delimiter, ending, encoding, quoteAll, pad, recase, title, header, hasBlanks }) => {
        const cell = (text) =>
          quoteAll || text.includes(delimiter) || text.includes('"')
            ? `"${text.replaceAll('"', '""')}"`
            : text;
        const body = rows.flatMap(({ code, symbol, colour }) => [
          [pad + code[recase]() + pad, guardCell(symbol), pad + colour[recase]()],
          ...(hasBlanks ? [["", "", ""], []] : []),
        ]);
        const text = [...title, ...header, ...body]
          .map((fields) => fields.map(cell).join(delimiter))
          .join(ending);
        expect(read(ENCODINGS[encoding](text))).toEqual({ rows });
      },
    ),
    { numRuns: 1500 },
  );
});

test("a version 1 table opens whole, and is written back the same", () => {
  const { rows } = read(readFileSync("tests/fixtures/v1/keys.tsv"));
  expect(rows.map(({ symbol }) => symbol)).toEqual(["Ä", '"', ":rocket:"]);
  expect(formatKeyTable(rows, [])).toBe(readFileSync("tests/fixtures/v1/keys.tsv", "utf8"));
});

test("# is a symbol, not a comment, where the header puts symbols first", () => {
  expect(read("Symbol\tKey\tColour\n# a note\n#\tDigit3\tred")).toEqual({
    rows: [{ code: "Digit3", symbol: "#", colour: "#ff0000" }],
  });
});

describe("tables as parents type them", () => {
  test.for([
    ["first-rows-dropped", "unknownKey", [1, 2]],
    ["dotnet-argb", "ambiguousColour", [1]],
    ["after-spreadsheet", "spreadsheetError", [1, 2]],
  ] as const)("%s is refused as %s", ([name, kind, lines]) => {
    expect(brought(name).problems).toMatchObject(lines.map((line) => ({ kind, line })));
  });

  test("a table of two columns does not lose a faulty first row either", () => {
    expect(read("Левый шифт\tкот\na\t🍎").problems).toMatchObject([{ kind: "unknownKey", line: 1 }]);
  });

  test("keys that are given no colour keep their usual one", () => {
    expect(brought("no-colours").rows).toEqual([
      { code: "KeyA", symbol: "🍎", colour: USUAL.get("KeyA").colour },
      { code: "KeyB", symbol: "🚌", colour: USUAL.get("KeyB").colour },
    ]);
    expect(read("Key,Picture,Notes\na,🍎,apple").rows).toEqual([{ ...USUAL.get("KeyA"), symbol: "🍎" }]);
  });

  test("keys go by what is printed on them", () => {
    const codes = ({ rows }) => rows.map(({ code }) => code).join(" ");
    expect(codes(brought("printed-key-names"))).toBe("KeyA Digit1 Semicolon ShiftLeft ShiftRight");
    expect(codes(read("Caps Lock\tx\n,\tx\n\\\tx\nPgUp\tx\nЮ\tx\nNum 7\tx"))).toBe(
      "CapsLock Comma Backslash PageUp Period Numpad7",
    );
    const german = new Map([["BracketLeft", { code: "BracketLeft", symbol: "Ü", colour: "#123456" }]]);
    expect(codes(read("ü\tx\tred", german))).toBe("BracketLeft");
  });

  test("keys go by their shifted symbols, and by the names that a browser gives them", () => {
    expect(brought("shifted-keys").rows.map(({ code }) => code)).toEqual(["Digit1", "AltRight"]);
    expect(
      read('#\tx\n~\tx\n?\tx\n"\tx\n|\tx')
        .rows.map(({ code }) => code)
        .join(" "),
    ).toBe("Digit3 Backquote Slash Quote Backslash");
  });

  test.for([
    ["g,,,Grandma,\ng,X,,Grandpa,", "repeatedKey"],
    ["g,,red,Grandma,\ng,,blue,Grandpa,", "repeatedKey"],
    ["g,,,Grandma,\ng,G,,,", "repeatedKey"],
    ["g,,,Grandma,\ng,,,Grandpa,left", "unknownFraming"],
    ["g,,,Gran,\n".repeat(21), "crowdedKey"],
  ])("the shared key in %j is refused as %s", ([lines, kind]) => {
    expect(read(`key,symbol,colour,word,framing\n${lines}`).problems).toMatchObject([{ kind }]);
  });

  test("a key is repeated to put a second person on it", () => {
    expect(read("key,colour,word\ng,red,Grandma\nm,,Mummy\ng,,Grandpa").rows).toEqual([
      { code: "KeyG", symbol: "G", colour: "#ff0000", word: "Grandma", others: [{ word: "Grandpa" }] },
      { ...USUAL.get("KeyM"), word: "Mummy" },
    ]);
  });

  test.for(["Shift\tboth\nLeft Shift\tleft", "Left Shift\tleft\nShift\tboth"])(
    "in %j the row for one side wins",
    (text) => expect(read(text).rows.map(({ symbol }) => symbol)).toEqual(["left", "both"]),
  );

  test("what we save stays text in a spreadsheet", () => {
    const { rows } = brought("before-spreadsheet");
    const saved = formatKeyTable(rows, []);
    expect(saved).toBe("# Playpen key table v1.1\nKeyA\t'=)\tred\nKeyB\t'1/2\tblue\n");
    expect(read(saved).rows.map(({ symbol }) => symbol)).toEqual(["=)", "1/2"]);
    expect(formatKeyTable([{ ...rows[1], word: "@home" }], [])).toContain("\t'@home");
  });

  test("an apostrophe in a version 1 table is part of the symbol", () => {
    expect(read("# Playpen key table v1\nKeyA\t'=)\tred").rows[0].symbol).toBe("'=)");
  });

  test("a symbol of 30,000 characters is refused without being counted", () => {
    const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
    expect(read(`KeyA\t${"é".repeat(30_000)}\tred`).problems).toMatchObject([{ kind: "longSymbol" }]);
    expect(segment).not.toHaveBeenCalled();
  });

  test("a note of several lines does not shift the lines that are reported", () => {
    expect(read('q,x,red,"one\ntwo"\nw,y,reddish').problems).toMatchObject([{ line: 3 }]);
  });

  test("two blank cells under a header are not taken for a comma", () => {
    expect(read("key,picture,sound,colour\nq,,,red").rows).toEqual([
      { ...USUAL.get("KeyQ"), colour: "#ff0000" },
    ]);
  });

  test("a word and one of the toy's pictures need no zip", () => {
    expect(read("key,picture,word\nm,:Moon:,Mummy").rows).toEqual([
      { ...USUAL.get("KeyM"), picture: ":moon:", word: "Mummy" },
    ]);
    expect(read("key,word\nм,Мама").rows).toMatchObject([{ code: "KeyV", symbol: "М" }]);
    expect(read(`key,word\nm,${"x".repeat(41)}`).problems).toMatchObject([{ kind: "longWord" }]);
  });
});
