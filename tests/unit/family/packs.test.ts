import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { keyTableOf } from "#app/keys";
import { planRun } from "../../../main/cli/plan";
import { openBrought } from "../../../main/family/import/files";
import { makePack, needsZip, readPack } from "../../../main/family/import/pack";
import { openZip } from "../../../main/family/import/zip";
import { copyName } from "../../../main/storage/media-source";
import { scratchFolder } from "../../support/processes";
import {
  mediaFixture,
  plainPng,
  readTable,
  TABLES_FOLDER,
  USUAL,
  voiceFile,
  zipOf,
} from "../../support/tables";

const [MUMMY, DADDY] = [plainPng("#ff0000"), plainPng("#0000ff")];
const VOICE = voiceFile(440, 0.5, 0.2);
const naming = (picture: string, sound = "") =>
  `key,symbol,colour,picture,sound,word\nm,M,red,${picture},${sound},Mummy\n`;
const ROW = { code: "KeyM", symbol: "M", colour: "#ff0000", word: "Mummy" };

/** Changes the unpacked size that the zip declares for its last file. */
function declaring(zip: Buffer, size: number) {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

/** Puts other bytes in a file's name, as a zip does that says nothing of its encoding. */
function renamed(zip: Buffer, from: string, hex: string) {
  return Buffer.from(
    zip.toString("latin1").replaceAll(from, Buffer.from(hex, "hex").toString("latin1")),
    "latin1",
  );
}

function pngDeclaring(width: number, height: number) {
  const png = Buffer.from(MUMMY);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

describe("a pack is refused whole", () => {
  test.for([
    "../m.png",
    "a/../../m.png",
    "..\\m.png",
    "/m.png",
    "C:\\m.png",
    "\\\\server\\m.png",
    "file:///m.png",
    "~/m.png",
  ])("for the name %s", (name) => {
    expect(readTable(zipOf({ "keys.csv": naming(name), "m.png": MUMMY })).problems).toMatchObject([
      { kind: "outsidePack", line: 2, value: name },
    ]);
  });

  const good = () => zipOf({ "keys.csv": naming("m.png"), "m.png": MUMMY });
  test.for(
    [
      ["largePack", () => zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [at, ""])))],
      ["damagedPack", () => good().subarray(0, 200)],
      [
        "damagedPack",
        () => declaring(zipOf({ "keys.csv": naming("m.png"), "m.png": new Uint8Array(5e6) }), 100),
      ],
      ["tooManyPixels", () => zipOf({ "keys.csv": naming("m.png"), "m.png": pngDeclaring(20_000, 20_000) })],
      ["tooLarge", () => zipOf({ "keys.csv": " ".repeat(1_000_001) })],
      ["notOneTable", () => zipOf({ "photos/": "" })],
      ["tooManyPixels", () => zipOf({ "m.png": pngDeclaring(10_000, 6001) })],
      ["notTable", () => randomBytes(5000)],
      ["notTable", () => randomBytes(2_000_000)],
      ["notOneTable", () => zipOf({ "old.csv": naming(""), "new.csv": naming("") })],
      ["workbook", () => zipOf({ "keys.xlsx": "", "m.png": MUMMY })],
      ["workbook", () => zipOf({ "[Content_Types].xml": "", "xl/workbook.xml": "" })],
      ["legacyEncoding", () => zipOf({ "keys.csv": Buffer.from("Q,\xC9,red", "latin1") })],
    ].map(([kind, make]) => ({ kind, make })),
  )("as $kind", ({ kind, make }) => expect(readTable(make()).problems).toMatchObject([{ kind }]));

  test("for what its files say they unpack to", () => {
    const zip = zipOf({ "keys.csv": naming("m.png"), "m.png": randomBytes(2_000_000) });
    expect(readTable(declaring(zip, 100_000_001)).problems).toMatchObject([{ kind: "largeFile" }]);
    expect(readTable(declaring(zip, 2_000_000_001)).problems).toEqual([{ kind: "largePack" }]);
  });
});

/** Changes the checksum that the zip declares for its last file. */
function corrupted(zip: Buffer) {
  zip[zip.lastIndexOf("PK\x01\x02") + 16] ^= 1;
  return zip;
}

const withVoice = { "keys.csv": naming("m.png", "m.wav"), "m.wav": VOICE };
test.for([
  ["missingFile", zipOf({ ...withVoice, "other.png": MUMMY })],
  ["notUnpacked", corrupted(zipOf({ ...withVoice, "m.png": MUMMY }))],
] as const)("%s costs a key only its picture", ([kind, zip]) => {
  expect(readTable(zip)).toEqual({
    rows: [{ ...ROW, sound: copyName("sound", VOICE) }],
    lost: [expect.objectContaining({ kind, line: 2, value: "m.png" })],
  });
});

test("a plain table cannot name a file on the disk", () => {
  const name = join(import.meta.dirname, "../../fixtures/media/moving.gif");
  expect(readTable(naming(name))).toMatchObject({ rows: [ROW], lost: [{ kind: "missingFile" }] });
});

test("a name that fits two files gets neither", () => {
  const zip = zipOf({ "keys.csv": naming("m.png"), "a/m.png": MUMMY, "b/m.png": DADDY });
  expect(readTable(zip).lost).toMatchObject([{ kind: "missingFile" }]);
});

test.for(
  Object.entries({
    "a Mac's folder": zipOf({
      "Our keys/": "",
      "Our keys/.DS_Store": "",
      "Our keys/keys.csv": `\uFEFF${naming("Mamá.png").replaceAll(",", ";")}`,
      "Our keys/Mama\u0301.png": MUMMY,
      "__MACOSX/Our keys/._keys.csv": "\0\x05",
    }),
    "UTF-8 that is not marked so": renamed(
      zipOf({ "keys.csv": naming("Mamá.png"), "MamXXX.png": MUMMY }),
      "XXX",
      "61cc81",
    ),
    "Russian Windows": renamed(
      renamed(
        zipOf({ "XXXX/keys.csv": naming("мама.png"), "XXXX/YYYY.png": DADDY, "XXXX/XXXX.png": MUMMY }),
        "XXXX",
        "aca0aca0",
      ),
      "YYYY",
      "afa0afa0",
    ),
    "German Windows": renamed(
      zipOf({ "keys.csv": naming("Bär.png"), "BXXr.png": DADDY, "BZr.png": MUMMY }),
      "BZr",
      "428472",
    ),
    "backslashes and capitals": zipOf({
      "k\\Keys.CSV": naming("photos\\mummy.png"),
      "k\\Photos\\Mummy.PNG": MUMMY,
      "k\\mummy.png": DADDY,
    }),
    "a hidden extension": zipOf({
      "keys.csv": naming("mummy"),
      "photos/mummy.png": MUMMY,
      "mummy.wav": VOICE,
    }),
    "a note and an open workbook": zipOf({
      "keys.csv": naming("m.png"),
      "m.png": MUMMY,
      "Read me.txt": "Love",
      "keys.xlsx": "",
      "~$keys.csv": "",
    }),
    "Excel's Unicode text": zipOf({
      "keys.txt": Buffer.from(`\uFEFF${naming("m.png").replaceAll(",", "\t")}`, "utf16le"),
      "m.png": MUMMY,
    }),
  }),
)("a zip with %s is read", ([, zip]) => {
  expect(readTable(zip)).toEqual({ rows: [{ ...ROW, picture: copyName("picture", MUMMY) }] });
});

const brought = (name: string) => readFileSync(`tests/fixtures/key-tables/${name}`);

/** A zip of one picture, whose name is in an old code page. */
function inCodePage(name: string, encoding: string, others = {}) {
  const bytes = iconv.encode(name, encoding);
  const standIn = "X".repeat(bytes.length);
  return renamed(zipOf({ ...others, [`${standIn}.png`]: MUMMY }), standIn, bytes.toString("hex"));
}

test.for([
  ["Paweł", "cp852"],
  ["Senelė", "cp775"],
  ["Γιαγιά", "cp737"],
  ["סבתא", "cp862"],
  ["جدتي", "cp720"],
  ["คุณยาย", "cp874"],
  // The second byte of ソ is a backslash.
  ["ソラ", "cp932"],
  ["奶奶", "cp936"],
  ["할머니", "cp949"],
  ["媽媽", "cp950"],
])("%s is found in a zip whose names are in %s", ([name, encoding]) => {
  expect(readTable(inCodePage(name, encoding, { "keys.csv": naming(`${name}.png`) }))).toEqual({
    rows: [{ ...ROW, picture: copyName("picture", MUMMY) }],
  });
});

test.for(["name-cp857.zip", "name-cp932.zip", "zip64.zip"])("%s gives M its picture", (name) => {
  expect(readTable(brought(name))).toEqual({ rows: [{ ...USUAL.get("KeyM"), picture: expect.any(String) }] });
});

test("a zip with any one byte changed gives the right picture or none, and never throws", () => {
  const zip = zipOf({ "keys.csv": naming("m.png"), "m.png": MUMMY });
  const pictures = Array.from(zip, (byte, at) => readTable(zip.with(at, ~byte)).rows?.[0].picture);
  expect(new Set(pictures)).toEqual(new Set([undefined, copyName("picture", MUMMY)]));
});

test("of a large zip, only the list of files and what is asked for is read", () => {
  const zip = zipOf({ "keys.csv": naming("m.png"), "film.mp4": randomBytes(3_000_000), "m.png": MUMMY });
  let bytesRead = 0;
  const read = (at: number, length: number) => ((bytesRead += length), zip.subarray(at, at + length));
  expect(readPack(openZip({ size: zip.length, read }), () => USUAL).files[0].read().bytes).toEqual(MUMMY);
  expect(bytesRead).toBeLessThan(100_000);

  const file = join(scratchFolder(), "pack.zip");
  writeFileSync(file, zip);
  expect(openBrought({ name: "pack.zip", path: file }, () => USUAL).files[0].read().bytes).toEqual(MUMMY);
  writeFileSync(file, "<!doctype html><title>Sign in, please</title>");
  expect(openBrought({ name: "pack.zip", path: file }, () => USUAL)).toEqual({
    problems: [{ kind: "notTable" }],
  });
});

describe("a zip with no table", () => {
  const [picture, daddy, sound] = [
    copyName("picture", MUMMY),
    copyName("picture", DADDY),
    copyName("sound", VOICE),
  ];
  const on = (code: string, person: object) => ({ ...USUAL.get(code), ...person });

  test("says which files are of no use, and keeps the rest", () => {
    const zip = zipOf({
      "m.png": MUMMY,
      "奶奶.png": DADDY,
      "form.pdf": "",
      "README.txt": "Enjoy",
      "Thumbs.db": "",
    });
    expect(readTable(zip)).toMatchObject({
      rows: [on("KeyM", { picture })],
      keyless: [{ word: "奶奶", picture: daddy }],
      lost: [{ kind: "notMedia", line: 0, value: "form.pdf" }],
    });
  });

  test("is refused if no file is any use, so that it cannot empty the family's table", () => {
    expect(readTable(corrupted(zipOf({ "Mummy.png": MUMMY })))).toEqual({
      problems: [expect.objectContaining({ kind: "notUnpacked" })],
    });
  });

  test("is not what a zip becomes whose table has a mistake", () => {
    expect(readTable(zipOf({ "keys.txt": "m,M,reddish", "m.png": MUMMY })).problems).toMatchObject([
      { kind: "unknownColour", line: 1 },
    ]);
  });

  test("puts no more on a key than it can hold", () => {
    const { rows, keyless } = readTable(
      zipOf(
        Object.fromEntries(
          Array.from({ length: 21 }, (_, at) => [`Ian ${at}.png`, plainPng("#ff0000", 9 + at)]),
        ),
      ),
    );
    expect(rows).toMatchObject([{ code: "KeyI", others: { length: 19 } }]);
    expect(keyless).toMatchObject([{ word: "Ian" }]);
  });

  test("gives each file to the key of its letter", () => {
    expect(readTable(brought("no-table.zip"))).toEqual({
      rows: [on("KeyA", { sound: expect.any(String) }), on("KeyB", { picture: expect.any(String) })],
    });
  });

  test("makes one person of a photo and a voice, and lets people share a key", () => {
    const zip = zipOf({
      "us/voices/grandpa.WAV": VOICE,
      "us/photos/Grandpa.png": DADDY,
      "us/photos/Grandma (2).png": MUMMY,
      "us/e.wav": VOICE,
      "us/E\u0301mile_Zola.png": plainPng("#00ff00"),
    });
    expect(readTable(zip)).toEqual({
      rows: [
        on("KeyE", { word: "Émile Zola", picture: expect.any(String), sound }),
        on("KeyG", { word: "Grandma", picture, others: [{ word: "Grandpa", picture: daddy, sound }] }),
      ],
    });
  });

  test("follows the family's own layout, and the code page of the system's language", () => {
    const keys = keyTableOf(
      Array.from("МАП", (symbol, at) => ({ code: `Key${"VFG"[at]}`, symbol, colour: "#ff0000" })),
    );
    for (const zip of [zipOf({ "Мама.png": MUMMY }), inCodePage("Мама", "cp866")])
      expect(readTable(zip, keys, "ru-RU").rows).toEqual([{ ...keys.get("KeyV"), word: "Мама", picture }]);
    expect(readTable(inCodePage("Änne", "cp850")).rows).toMatchObject([{ code: "KeyA", word: "Änne" }]);
  });
});

test("people who share a key, and the framing of their photos, are saved and read back", async () => {
  const [picture, sound] = [copyName("picture", MUMMY), copyName("sound", VOICE)];
  const daddy = {
    word: "Max",
    picture: copyName("picture", DADDY),
    framing: { x: 0.4, y: 0.25, zoom: 2 },
    sound,
  };
  const rows = [
    { ...ROW, others: [daddy, { picture, framing: { x: 0, y: 1, zoom: 10 } }] },
    USUAL.get("KeyD"),
  ];
  expect(needsZip(rows, [])).toBe(true);
  const copies = { [picture]: MUMMY, [daddy.picture]: DADDY, [sound]: VOICE };
  expect(readTable(await makePack(rows, [], async (name) => copies[name]))).toEqual({ rows });
});

test("people with no key are saved under a version that older releases refuse, and read back", async () => {
  const picture = copyName("picture", MUMMY);
  const keyless = [{ word: "Key", picture, framing: { x: 0, y: 1, zoom: 2 } }, { picture }, { word: "奶奶" }];
  expect(needsZip([], keyless)).toBe(true);
  for (const rows of [[], [ROW]]) {
    const pack = await makePack(rows, [{}, ...keyless], async () => MUMMY);
    expect(Buffer.from(unzipSync(pack)["keys.tsv"]).toString()).toMatch(/^# Playpen key table v2\n/);
    expect(readTable(pack)).toEqual({ rows, keyless });
  }
});

test("a zip that was padded on its way still opens", () => {
  const zip = Buffer.concat([zipOf({ "keys.csv": naming("m.png"), "m.png": MUMMY }), Buffer.alloc(300)]);
  expect(readTable(zip).rows).toMatchObject([ROW]);
});

test("a pack that a release saved opens whole", () => {
  const pack = readFileSync("tests/fixtures/releases/61885b9/pack.zip");
  const files = unzipSync(pack);
  const [picture, sound] = [copyName("picture", files["KeyM.webp"]), copyName("sound", files["KeyM.wav"])];
  expect(readTable(pack)).toEqual({ rows: [{ ...ROW, colour: "#9932cc", picture, sound }] });
});

test("a saved pack holds one table and each copy once, and reads back the same", async () => {
  const [picture, sound] = [copyName("picture", MUMMY), copyName("sound", VOICE)];
  const rows = [
    { ...ROW, picture, sound },
    { ...USUAL.get("KeyN"), picture },
    { ...USUAL.get("KeyC"), picture: ":cat:", word: "=cat" },
    USUAL.get("KeyD"),
  ];
  const copies = { [picture]: MUMMY, [sound]: VOICE };
  const pack = await makePack(
    rows.with(3, { ...rows[3], sound: "gone.wav" }),
    [],
    async (name) => copies[name],
  );
  expect(Object.keys(unzipSync(pack))).toEqual(["keys.tsv", "KeyM.webp", "KeyM.wav"]);
  expect(readTable(pack)).toEqual({ rows });
});

describe("the command line", () => {
  function plan(flag: string, content: Uint8Array, ...more: string[]) {
    const file = join(scratchFolder(), "pack.zip");
    writeFileSync(file, content);
    return planRun([flag, file, ...more], TABLES_FOLDER);
  }
  const table = `${naming("m.png")}d,,,d.png,,\n`;

  test("checks a pack, and prints its files as the table names them", async () => {
    expect(
      await plan("--check-key-table", zipOf({ "keys.csv": table, "m.png": MUMMY, "d.png": DADDY })),
    ).toEqual({
      kind: "reply",
      exitCode: 0,
      text: `KeyM\tM\t#ff0000\tm.png\t\tMummy\nKeyD\tD\t${USUAL.get("KeyD").colour}\td.png`,
    });
  });

  test("prints somebody with no key, and passes them on", async () => {
    const zip = zipOf({ "IMG_0042.png": MUMMY });
    expect(await plan("--check-key-table", zip)).toMatchObject({
      exitCode: 0,
      text: "(none)\t\t\tIMG_0042.png",
    });
    expect(await plan("--key-table", zip)).toMatchObject({
      overrides: { ownKeys: [], people: [{ picture: copyName("picture", MUMMY) }] },
    });
  });

  test.for([
    Buffer.alloc(0),
    mediaFixture("sideways.jpg").subarray(0, 3000),
    MUMMY.subarray(0, 60),
    mediaFixture("large.heic").subarray(0, 1000),
  ])("calls a picture damaged that is empty or cut off (%#)", async (bytes) =>
    expect(await plan("--check-key-table", zipOf({ "Gran.jpg": bytes }))).toMatchObject({
      exitCode: 2,
      text: expect.stringContaining("did not finish copying"),
    }),
  );

  test("fills in colours in any language", async () => {
    const { text } = await plan("--check-key-table", Buffer.from("a,x"), "--locale=de");
    expect(text).toBe(`KeyA\tx\t${USUAL.get("KeyA").colour}`);
  });

  test("fails the check for what does not look like a picture, but lets the decoder try it", async () => {
    const zip = zipOf({ "keys.csv": naming("m.png"), "m.png": "not a picture" });
    expect(await plan("--check-key-table", zip)).toMatchObject({
      exitCode: 2,
      text: expect.stringContaining('"m.png"'),
    });
    const { media } = await plan("--key-table", zip);
    expect(media.map(({ bytes }) => String(bytes))).toEqual(["not a picture"]);
  });

  test("fails the check for a missing file, but plays without it", async () => {
    const zip = zipOf({ "keys.csv": table, "m.png": MUMMY });
    const cause = expect.stringContaining('line 3: "d.png"');
    expect(await plan("--check-key-table", zip)).toMatchObject({ exitCode: 2, text: cause });
    const name = copyName("picture", MUMMY);
    expect(await plan("--key-table", zip)).toMatchObject({
      overrides: { ownKeys: [{}, USUAL.get("KeyD")], people: [{ picture: name }] },
      media: [{ name }],
      warning: cause,
    });
  });
});
