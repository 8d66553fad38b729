import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { childrenAfter, copiesIn, familyOfTable, idOfRemoved, KEPT_DAYS } from "#app/settings";
import { Family } from "../../../main/family/family";
import { takeInDraft } from "../../../main/family/released-draft";
import {
  deleteExpired,
  deleteRemoved,
  flushStorage,
  noticesOf,
  recoverOwners,
} from "../../../main/storage/storage";
import { THREE_CHILDREN } from "../../support/children";
import { scratchFolder, until } from "../../support/processes";
import { openSettings, openStorage } from "../../support/storage";
import { plainPng, USUAL, voiceFile, zipOf } from "../../support/tables";

const DAY_MS = 24 * 3_600_000;
const VOICE = voiceFile(440, 0.5, 0.01);

/** A whole WebP file as far as its length goes, which differs for each source. */
function copyOf(name: string) {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(name.length);
  return Buffer.concat([Buffer.from("RIFF"), length, Buffer.from(name)]);
}

/** One run of Playpen. The microphone hears a voice until it is stopped. */
function start(
  folder = scratchFolder(),
  { overrides = {}, convert = async ({ name }) => copyOf(name) } = {},
) {
  const settings = openSettings(folder, overrides);
  const storage = openStorage(folder, settings, convert);
  const family = new Family(storage, {
    record: (stop) => new Promise((resolve) => stop.addEventListener("abort", () => resolve(VOICE))),
  });
  return {
    folder,
    family,
    storage,
    settings,
    add: (...names: string[]) =>
      family.addFiles(
        names.map((name) => fileOf(name)),
        USUAL,
      ),
    names: () => settings.current.people.map(({ word }) => word),
    set: (patch: object) => settings.change({ name: { what: "settings" }, patch: () => patch }),
    restart: () => flushStorage(storage).then(() => start(folder)),
    bringAllBack: () => settings.removed.forEach((entry) => family.bringBack(idOfRemoved(entry), USUAL)),
  };
}

const colourOf = (name: string) =>
  `#${(Array.from(name).reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 0xffffff, 7) + 0x1000000).toString(16).slice(1)}`;
const fileOf = (name: string, bytes: Uint8Array = plainPng(colourOf(name))) => ({ name, bytes });
const onDisk = (folder: string) =>
  existsSync(join(folder, "media")) ? readdirSync(join(folder, "media")).sort() : [];
const COUSINS = Array.from("BCDEFGHIJK", (letter) => `${letter}ousin.png`);

/** A run in which only the first `count` photos are converted until `finish` is called. */
async function inMidImport(count = 3) {
  let [started, finish] = [0, () => {}];
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const run = start(undefined, {
    convert: async ({ name }) => (started++ <= count ? copyOf(name) : finished.then(() => copyOf(name))),
  });
  await run.add("Mummy.png");
  const importing = run.add(...COUSINS);
  await until("the first photos", () => run.names().length === 1 + count);
  return { ...run, finish: () => (finish(), importing) };
}

describe("saved at once", () => {
  test("a bad file among the photos is named, and costs only itself", async () => {
    const { family, names } = start();
    await family.addFiles(
      [fileOf("Mummy.png"), { name: "gone.jpg", path: join(scratchFolder(), "gone.jpg") }],
      USUAL,
    );
    expect([names(), JSON.stringify(family.state.news)]).toEqual([
      ["Mummy"],
      expect.stringContaining("gone.jpg"),
    ]);
  });

  test("a disk that refuses is reported, and is tried again at the end", async () => {
    const folder = join(scratchFolder(), "data");
    writeFileSync(folder, "a file in the folder's place");
    const run = start(folder);
    await run.add("Mummy.png");
    await run.settings.flush();
    expect([run.family.state.news, ...new Set(noticesOf(run.storage).map(({ kind }) => kind))]).toEqual([
      [],
      "unwritable",
    ]);
    rmSync(folder);
    const next = await run.restart();
    expect([next.names(), onDisk(folder)]).toEqual([["Mummy"], copiesIn(next.settings.current)]);
  });

  test("somebody with no name is saved, and goes into the pack with a name in another script", async () => {
    const run = start();
    await run.add("IMG_0412.png", "Бабушка.png");
    const next = await run.restart();
    expect(
      next.settings.current.people.map(({ code }) => code !== undefined).sort((a, b) => +a - +b),
    ).toEqual([false, true]);
    const path = join(run.folder, "pack.zip");
    await next.family.export(async () => path);
    await next.family.addFiles([{ name: "pack.zip", path }], USUAL);
    await next.family.answerOffer("replace");
    expect(new Set(next.names())).toEqual(new Set([undefined, "Бабушка"]));
  });

  test("a rename leaves Use in play off", async () => {
    const { add, set, family, settings } = start();
    await add("Mummy.png");
    set({ useOwnKeys: false });
    family.edit({ type: "name", id: settings.current.people[0].id, word: "Mama" }, USUAL);
    expect(settings.current).toMatchObject({ useOwnKeys: false, people: [{ word: "Mama" }] });
  });

  test("the same picture never comes in twice, not even from the family's own pack", async () => {
    const run = start(undefined, {
      convert: async ({ name }) => Buffer.concat([plainPng("#123456"), Buffer.from(name)]),
    });
    await run.add("Mummy.png", "IMG_0412.png");
    await run.family.addFiles([fileOf("Mama.png", fileOf("Mummy.png").bytes)], USUAL);
    expect(run.family.state.news).toEqual([{ kind: "alreadyHere" }]);
    const path = join(run.folder, "pack.zip");
    await run.family.export(async () => path);
    await run.family.addFiles([{ name: "pack.zip", path }], USUAL);
    await run.family.answerOffer("add");
    expect([run.names().length, run.settings.removed]).toEqual([2, []]);
  });

  test("a voice note by itself waits for its owner, whatever it is called", async () => {
    const { add, family, settings } = start();
    await add("Mummy.png");
    await family.addFiles([fileOf("Recording.wav", VOICE)], USUAL);
    const [mummy, voice] = settings.current.people;
    expect(voice).not.toHaveProperty("code");
    family.edit({ type: "giveVoice", id: voice.id, to: mummy.id }, USUAL);
    expect([settings.current.people, settings.removed]).toEqual([[{ ...mummy, sound: voice.sound }], []]);
  });

  test("quitting keeps what has been said so far", async () => {
    const run = start();
    await run.add("Mummy.png");
    void run.family.recordVoice(run.settings.current.people[0].id);
    await run.family.end();
    expect(onDisk(run.folder)).toContain((await run.restart()).settings.current.people[0].sound);
  });

  test("a table that is opened replaces nothing until the parent says so", async () => {
    const { add, family, names, folder } = start();
    await add("Mummy.png");
    await family.addFiles(
      [
        fileOf(
          "pack.zip",
          zipOf({ "keys.csv": "key,picture,word\ng,g.png,Gran", "g.png": plainPng("#00ff00") }),
        ),
      ],
      USUAL,
    );
    await family.answerOffer("cancel");
    expect([names(), onDisk(folder).length]).toEqual([["Mummy"], 1]);
  });

  test("the table of --key-table, and changes to it, stay unsaved until the parent keeps them", async () => {
    const first = start();
    await first.add("Mummy.png");
    await flushStorage(first.storage);
    const overrides = familyOfTable([{ ...USUAL.get("KeyQ")!, word: "Queen" }], [], () => "q");
    const { add, family, settings, folder } = start(first.folder, { overrides });
    await add("Dad.png");
    expect([settings.saved.people.length, onDisk(folder).length, settings.removed]).toEqual([1, 1, []]);
    await family.answerOffer("add");
    expect([
      settings.saved.people.map(({ word }) => word),
      onDisk(folder).length,
      family.state.offer,
    ]).toEqual([["Mummy", "Queen", "Dad"], 2, undefined]);
  });
});

describe("an import that is under way", () => {
  test("is ended by Undo, which takes all its photos, and Redo brings those back", async () => {
    const { family, names, finish, settings } = await inMidImport();
    expect(family.state.progress).toEqual({ done: 3, total: COUSINS.length });
    family.undo();
    await finish();
    expect([names(), family.state.progress]).toEqual([["Mummy"], undefined]);
    settings.redo();
    expect(names()).toHaveLength(4);
  });

  test("is ended by Remove all, which can be undone", async () => {
    const { family, names, finish } = await inMidImport();
    family.removeAll();
    await finish();
    expect(names()).toEqual([]);
    family.undo();
    expect(names()).toHaveLength(4);
  });

  test("is ended by Stop, which keeps what has come", async () => {
    const { family, names, finish } = await inMidImport();
    family.stopImport();
    await finish();
    expect(names()).toHaveLength(4);
  });

  test("goes on when the panel closes, and a slap takes back only what its keys did", async () => {
    const { family, names, finish, settings, set } = await inMidImport();
    settings.mark();
    set({ volume: 90 });
    family.followPanel(false);
    await finish();
    settings.rewindToMark();
    expect([names().length, settings.current.volume]).toEqual([1 + COUSINS.length, 35]);
  });
});

/** Ben has a photo, a painting and a score. */
async function withBen() {
  const run = start();
  run.set({ children: THREE_CHILDREN });
  await run.family.giveChildPhoto("2", fileOf("Ben.png"));
  await run.add("Mummy.png");
  run.storage.progress.save({ childId: "2", activity: "tennis" }, { best: 7 });
  const paintings = join(run.folder, "paintings", "2");
  mkdirSync(paintings, { recursive: true });
  await flushStorage(run.storage);
  const removeBen = () => run.set({ children: run.settings.current.children.filter(({ id }) => id !== "2") });
  return { ...run, paintings, removeBen };
}

describe("what was removed", () => {
  test("comes back whole in a later run, and is deleted after 30 days", async () => {
    const run = await withBen();
    const before = run.settings.current;
    run.removeBen();
    run.family.removeAll();
    const next = await run.restart();
    await deleteExpired(next.storage, Date.now() + (KEPT_DAYS - 1) * DAY_MS);
    next.bringAllBack();
    expect(new Set(next.settings.current.children)).toEqual(new Set(before.children));
    expect([next.settings.current.people, next.settings.removed, existsSync(run.paintings)]).toEqual([
      before.people,
      [],
      true,
    ]);

    for (const _ of ["Ben", "Mummy"]) next.family.undo();
    await deleteExpired(next.storage, Date.now() + (KEPT_DAYS + 1) * DAY_MS);
    expect([onDisk(run.folder), existsSync(run.paintings), next.storage.progress.childIds]).toEqual([
      [],
      false,
      [],
    ]);
    expect(next.settings.steps).toEqual({ undo: undefined, redo: undefined });
  });

  test("a photo that an animal replaced comes back, and deleting it leaves the child their paintings", async () => {
    const { settings, set, bringAllBack, storage, paintings } = await withBen();
    const photo = settings.current.children[1].face;
    const chooseAnimal = () => set({ children: childrenAfter(settings.current, { id: "2", face: ":fox:" }) });
    chooseAnimal();
    bringAllBack();
    expect(settings.current.children[1].face).toBe(photo);
    chooseAnimal();
    await deleteRemoved(storage, () => true);
    expect([await storage.media.read(photo), existsSync(paintings)]).toEqual([undefined, true]);
  });

  test("whatever the parent does, every photo is in use or can be brought back, and is on the disk", async () => {
    const act = fc.tuple(
      fc.constantFrom("add", "remove", "replace", "removeAll", "undo", "redo", "bringBack", "delete"),
      fc.constantFrom(...COUSINS.slice(0, 3)),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(act, { maxLength: 12 }), async (acts) => {
        const { family, settings, storage, folder, add, bringAllBack } = start();
        for (const [name, photo] of acts) {
          const id = settings.current.people[0]?.id;
          await {
            add: () => add(photo),
            remove: () => id && family.edit({ type: "remove", id }, USUAL),
            replace: () => id && family.giveMedia(id, "picture", fileOf(photo)),
            removeAll: () => family.removeAll(),
            undo: () => family.undo(),
            redo: () => settings.redo(),
            bringBack: bringAllBack,
            delete: () => deleteRemoved(storage, (entry) => entry === settings.removed[0]),
          }[name]();
          const named = [
            ...copiesIn(settings.current),
            ...settings.removed.map(({ person }) => person.picture),
          ];
          expect(new Set(onDisk(folder))).toEqual(new Set(named));
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("settings that are lost or damaged", () => {
  const HARMS = {
    missing: (file: string) => rmSync(file),
    garbage: (file: string) => writeFileSync(file, "\0\0\0"),
    "cut short": (file: string) =>
      writeFileSync(file, readFileSync(file, "utf8").replace(/"Ben"[^]*/, '"Be')),
    "cut after a brace": (file: string) =>
      writeFileSync(file, readFileSync(file, "utf8").replace(/\}[^]*/, "}")),
  };

  test.for(Object.keys(HARMS))("%s: the last good copy stands in, and the parent is told", async (harm) => {
    const { folder, settings } = await withBen();
    HARMS[harm](join(folder, "settings.json"));
    const next = start(folder);
    expect([next.settings.current, next.settings.notices.map(({ kind }) => kind)]).toEqual([
      settings.current,
      ["restored"],
    ]);
    expect((await next.restart()).settings.notices).toEqual([]);
  });

  test.for(Object.keys(HARMS))(
    "%s, with no good copy: what is on the disk gets an owner, and nothing is deleted",
    async (harm) => {
      const { folder } = await withBen();
      HARMS[harm](join(folder, "settings.json"));
      rmSync(join(folder, "settings.json.last-good"));
      const { storage, settings } = start(folder);
      await recoverOwners(storage);
      await deleteExpired(storage, Infinity);
      expect(settings.current.children.map(({ id }) => id)).toContain("2");
      expect([copiesIn(settings.current).sort(), onDisk(folder).length]).toEqual([onDisk(folder), 2]);
      expect(settings.notices.map(({ kind }) => kind)).toContain("recovered");
    },
  );

  test("a first run recovers nothing, and says nothing", async () => {
    const { storage, settings } = start();
    await recoverOwners(storage);
    expect([settings.notices, settings.current.children.length]).toEqual([[], 1]);
  });
});

test("a draft from the release is taken in once, and whoever it lacks can be brought back", async () => {
  const run = start();
  await run.add("Mummy.png");
  const draft = {
    keys: [USUAL.get("KeyD")],
    people: [
      { id: "KeyD-0", code: "KeyD", word: "Dad" },
      { id: "x", picture: "new.webp" },
    ],
  };
  writeFileSync(join(run.folder, "family-draft.json"), JSON.stringify({ version: 1, draft, basedOn: 1 }));
  await takeInDraft(run.folder, run.settings);
  const next = await run.restart();
  next.bringAllBack();
  await takeInDraft(run.folder, next.settings);
  expect(next.names()).toEqual(["Dad", undefined, "Mummy"]);
});
