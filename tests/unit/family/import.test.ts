import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { wordOf } from "../../../main/family/import/file-names";
import { importFiles, importMedia, type AddCopy, type BroughtFile } from "../../../main/family/import/import";
import { copyName } from "../../../main/storage/media-source";
import { scratchFolder } from "../../support/processes";
import { AS_BROUGHT, plainPng, USUAL, voiceFile, zipOf } from "../../support/tables";

const [RED, BLUE] = [plainPng("#ff0000"), plainPng("#0000ff")];
const VOICE = voiceFile(440, 0.5, 0.2);
const [red, blue, sound] = [copyName("picture", RED), copyName("picture", BLUE), copyName("sound", VOICE)];
const keep: AddCopy = async ({ name }) => ({ name });

async function arrivalsOf(files: BroughtFile[], options = {}) {
  const arrivals = [];
  const { signal } = new AbortController();
  for await (const arrival of importFiles(files, {
    add: keep,
    usual: USUAL,
    signal,
    onProgress() {},
    ...options,
  }))
    arrivals.push(arrival);
  return arrivals;
}

type Files = Record<string, Uint8Array>;
const pasted = (files: Files) => Object.entries(files).map(([name, bytes]) => ({ name, bytes }));
const sample = (name: string) => unzipSync(readFileSync(join(AS_BROUGHT, name)));
const person = (who: object, code?: string) => ({ type: "person", person: who, ...(code && { code }) });
const problem = (file: string, kind: string) => ({ type: "problems", file, problems: [{ kind }] });

function inFolder(files: Files) {
  const path = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), bytes);
  }
  return [{ name: "Photos", path }];
}

const WAYS: Record<string, (files: Files) => BroughtFile[]> = {
  "a zip": (files) => [{ name: "photos.zip", bytes: zipOf(files) }],
  "a folder": inFolder,
  "loose files": pasted,
};

test("each file that is of no use is named, and the rest come in", async () => {
  const gone = { name: "Gone.jpg", path: join(scratchFolder(), "Gone.jpg") };
  const files = pasted({
    "photos.zip": Buffer.from("<html>"),
    "Bad.png": BLUE,
    "Mummy.png": RED,
    "Daddy.png": RED,
  });
  const add: AddCopy = async ({ name }) => (name === blue ? "notPicture" : { name });
  expect(await arrivalsOf([gone, ...files], { add })).toMatchObject([
    problem("Gone.jpg", "unreadable"),
    problem("photos.zip", "notTable"),
    problem("Daddy.png", "samePicture"),
    problem("Bad.png", "notPicture"),
    person({ word: "Mummy", picture: red }, "KeyM"),
  ]);
  expect(await importMedia("picture", gone, keep)).toBe("unreadableFile");
  expect(await arrivalsOf(pasted({ "a.jpg.json": Buffer.from("{}") }))).toMatchObject([
    problem("a.jpg.json", "notMedia"),
  ]);
});

test("an import stops on abort, even while the converter hangs", async () => {
  const stop = new AbortController();
  let added = 0;
  const add: AddCopy = ({ name }) =>
    new Promise((resolve) => (added++ === 0 ? resolve({ name }) : setTimeout(() => stop.abort())));
  const files = Array.from({ length: 30 }, (_, at) => ({
    name: "image.png",
    bytes: plainPng("#ff0000", 9 + at),
  }));
  expect(await arrivalsOf(files, { add, signal: stop.signal })).toHaveLength(1);
  expect(added).toBeLessThan(5);
});

test.for(Object.keys(WAYS))("what phones and photo services make comes in right from %s", async (way) => {
  const bring = (files: Files) => arrivalsOf(WAYS[way](files));
  const expectPeople = async (files: Files, people: object[]) => {
    const arrivals = await bring(files);
    expect(arrivals).toEqual(expect.arrayContaining(people));
    expect(arrivals).toHaveLength(people.length);
  };
  const takeout = sample("takeout.zip");
  const inAlbum = (name: string) => copyName("picture", takeout[`Takeout/Google Photos/Family/${name}.jpg`]);
  await expectPeople(takeout, [
    person({ word: "Grandma", picture: inAlbum("Grandma-edited") }, "KeyG"),
    person({ picture: inAlbum("IMG_0101") }),
  ]);
  const picture = expect.any(String);
  await expectPeople(sample("live-photo.zip"), [person({ word: "Mummy", picture }, "KeyM")]);
  const film = sample("live-photo.zip")["Mummy.MP4"];
  await expectPeople({ "Mummy.png": RED, "Mummy (1).mov": film }, [
    person({ word: "Mummy", picture }, "KeyM"),
  ]);
  await expectPeople(sample("copies.zip"), [
    person({ word: "Mummy", picture }, "KeyM"),
    person({ word: "Gran", picture }, "KeyG"),
    person({ picture }),
    person({ picture }),
  ]);
  await expectPeople({ "IMG_0042.png": RED, "IMG_E0042.png": BLUE, "IMG_0042.AAE": VOICE }, [
    person({ picture: blue }),
  ]);
  await expectPeople({ "Nan.HEIC": BLUE, "Nan.JPG": RED, "IMG_1.png": RED, "Copy of Nan.mp4": VOICE }, [
    person({ word: "Nan", picture: red, sound }, "KeyN"),
  ]);
  await expectPeople({ "Бабушка.png": RED, "PTT-20261201-WA0001.opus": VOICE }, [
    person({ word: "Бабушка", picture: red }, "Comma"),
    person({ sound }),
  ]);
});

test("a film that is chosen as a sound is taken as one", async () => {
  const bytes = sample("live-photo.zip")["Mummy.MP4"];
  expect(await importMedia("sound", { name: "Mummy.MP4", bytes }, keep)).toEqual({
    name: copyName("sound", bytes),
  });
});

test("a folder with a table is a pack, a picture needs no extension, and progress counts files", async () => {
  const table = Buffer.from("key,picture,sound\nm,m.png,gone.wav\n(none),b.png,");
  const progress: string[] = [];
  const files = [...inFolder({ "keys.csv": table, "m.png": RED, "b.png": BLUE }), ...pasted({ Gran: BLUE })];
  expect(
    await arrivalsOf(files, {
      onProgress: (done: number, total: number) => progress.push(`${done}/${total}`),
    }),
  ).toMatchObject([
    {
      type: "table",
      rows: [{ code: "KeyM", picture: red }],
      keyless: [{ picture: blue }],
      lost: [{ kind: "missingFile" }],
    },
    person({ word: "Gran" }, "KeyG"),
  ]);
  expect(progress).toEqual(["0/4", "1/4", "2/4", "3/4", "4/4"]);
});

test.for([
  [
    "Oma",
    "Kopie von Oma|Oma - Kopie (2)|Oma Kopie 2|Oma-bearbeitet(1)|Copy (2) of Copy of Oma|Oma (another copy)|Oma.jpg",
  ],
  ["Mamie", "Copie de Mamie|Mamie - Copie|Mamie-modifié|Mamie (copie)|Mamie~2"],
  ["Vovó", "Cópia de Vovó|Vovó - copia|Vovó-editado"],
  ["Баба Оля", "Копия Баба Оля|Баба Оля — копия (3)|Баба_Оля-измененный"],
  ["סבתא", "עותק של סבתא|\u200f\u200fסבתא - עותק"],
  ["Γιαγιά", "Γιαγιά - Αντίγραφο|Αντίγραφο του Γιαγιά"],
  ["Edith", "Edith|Edith 2"],
  [
    undefined,
    "FullSizeRender 2|unnamed (1)|Unbenannt|Sans titre|Без названия|Copy of image|New Recording 12|m|DSC_1",
  ],
])("%s is the name in %s", ([word, stems = ""]) => {
  for (const stem of stems.split("|")) expect(wordOf(stem), stem).toBe(word);
});
