import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changeChild, type Settings } from "#app/settings";
import { peopleOf } from "#app/toy";
import { DraftStore } from "../../../main/family/draft-store";
import { Family } from "../../../main/family/family";
import { MediaStore } from "../../../main/media/store";
import { SettingsStore } from "../../../main/store/settings-store";
import { scratchFolder } from "../../support/processes";
import { plainPng, USUAL, voiceFile, zipOf } from "../../support/tables";

/** One run of Playpen. Every copy is a short WAV file, and the microphone hears a voice until it is stopped. */
function start(
  folder = scratchFolder(),
  { overrides = {} as Partial<Settings>, mayConvert = Promise.resolve(), onSettings = () => {} } = {},
) {
  const copy = voiceFile(440, 0.5, 0.01);
  const settings = new SettingsStore(folder, overrides);
  const media = new MediaStore(join(folder, "media"), () => mayConvert.then(() => copy));
  function updateSettings(patch: Partial<Settings>) {
    onSettings();
    settings.update(patch);
  }
  const updateChild = (change) =>
    updateSettings({ children: settings.current.children.map((child) => changeChild(child, change)) });
  const drafts = new DraftStore(folder, { settings, updateSettings, updateChild }, media);
  const family = new Family(drafts, media, {
    record(stop, onLevel) {
      onLevel(0.5);
      return new Promise((resolve) => stop.addEventListener("abort", () => resolve(copy)));
    },
  });
  return { folder, family, drafts, settings };
}

function fileOf(name: string, bytes: Uint8Array = Buffer.concat([plainPng("#ff0000"), Buffer.from(name)])) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, bytes);
  return file;
}

const packOf = (...names: string[]) =>
  fileOf("pack.zip", zipOf(Object.fromEntries(names.map((name) => [name, readFileSync(fileOf(name))]))));
const savedPeople = (folder: string) => peopleOf(new SettingsStore(folder, {}).saved.ownKeys);
const savedNames = (folder: string) => savedPeople(folder).map(({ word }) => word);
const copiesIn = (folder: string) =>
  existsSync(join(folder, "media")) ? readdirSync(join(folder, "media")) : [];

async function withMummy(options = {}) {
  const run = start(undefined, options);
  await run.family.addPhotos([fileOf("Mummy.jpg")], USUAL);
  return { ...run, id: run.family.state.draft.people[0].id };
}

test("a bad file among the photos is named, and costs only itself", async () => {
  const { family } = start();
  await family.addPhotos(
    [fileOf("Mummy.jpg"), join(scratchFolder(), "gone.jpg"), fileOf("IMG_0412.JPG")],
    USUAL,
  );
  expect(family.state.news).toMatchObject({ kind: "badFiles", problems: [{ file: "gone.jpg" }] });
  expect(family.state.draft.people.map(({ code, word }) => [code, word])).toEqual([
    ["KeyM", "Mummy"],
    [undefined, undefined],
  ]);
});

test("a damaged draft is kept aside and reported", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "family-draft.json"), '{ "version": 1, "draft": { "people": 3 } }');
  const { family, drafts } = start(folder);
  expect(family.state.status).toBe("saved");
  expect(existsSync(join(folder, drafts.notices[0].keptAs!))).toBe(true);
});

test("the draft and its photos outlast the run, and Discard leaves nothing", async () => {
  const first = await withMummy();
  await first.drafts.flush();
  const { family, folder } = start(first.folder);
  expect(family.state).toMatchObject({
    status: "unsaved",
    replacesSavedKeys: false,
    draft: first.family.state.draft,
  });
  expect([copiesIn(folder).length, savedNames(folder)]).toEqual([1, []]);
  await family.flush();
  family.discard();
  await family.flush();
  expect([copiesIn(folder), start(folder).family.state.draft.people]).toEqual([[], []]);
});

test("a photo with no name stays in the draft when the rest are saved", async () => {
  const { family, folder } = await withMummy();
  await family.addPhotos([fileOf("IMG_1.jpg")], USUAL);
  await family.save();
  expect([savedNames(folder), copiesIn(folder).length]).toEqual([["Mummy"], 2]);
  expect(start(folder).family.state).toMatchObject({
    status: "saved",
    replacesSavedKeys: false,
    draft: { people: [{ word: "Mummy" }, { picture: expect.any(String) }] },
  });
});

test("Save during a recording saves the voice", async () => {
  const { family, folder, id } = await withMummy();
  void family.recordVoice(id);
  expect(family.state.recording).toEqual({ id, heard: { level: 0.5, secondsLeft: 5 } });
  await family.save();
  expect(copiesIn(folder)).toContain(savedPeople(folder)[0].sound);
  expect(family.state).toMatchObject({ status: "saved", recording: undefined });
});

test.for(["the panel closes", "Playpen is shut down"])(
  "a voice is kept if %s during its recording",
  async (event) => {
    const { family, drafts, folder, id } = await withMummy();
    const recorded = family.recordVoice(id);
    if (event === "the panel closes") {
      family.followPanel(false);
      await recorded.then(() => drafts.flush());
    } else await family.flush();
    expect(copiesIn(folder)).toContain(start(folder).family.state.draft.people[0].sound);
  },
);

test("a child's photo is kept though the panel closes before it is ready, and so is the rest of the child", async () => {
  let resolve = () => {};
  const mayConvert = new Promise<void>((done) => (resolve = done));
  const { family, folder, settings } = start(undefined, { mayConvert });
  const given = family.giveChildPhoto("1", fileOf("mia.png"));
  settings.update({
    children: [{ id: "1", name: "Mia", face: "old.webp", framing: { x: 0, y: 0, zoom: 3 } }],
  });
  family.followPanel(false);
  resolve();
  await given;
  expect(start(folder).settings.saved.children).toEqual([
    { id: "1", name: "Mia", face: copiesIn(folder)[0] },
  ]);
});

test("whenever an import is killed, the disk holds the old table or the new one, whole", async () => {
  const moments: string[] = [];
  function kill() {
    moments.push(scratchFolder());
    // A file that is being written may be renamed while the folder is copied.
    cpSync(run.folder, moments.at(-1)!, { recursive: true, filter: (path) => !path.includes(".tmp-") });
  }
  let isImporting = false;
  const run = await withMummy({ onSettings: () => isImporting && kill() });
  await run.family.save();
  await run.family.importFile(packOf("Ann.png", "Bob.png", "Cy.png"), USUAL);
  isImporting = true;
  await run.family.answerOffer("replace");
  kill();
  // The first is the moment before the settings are written: the new media are there, and the old still are.
  expect(moments.map((folder) => [savedNames(folder), copiesIn(folder).length])).toEqual([
    [["Mummy"], 4],
    [["Ann", "Bob", "Cy"], 3],
  ]);
  expect(copiesIn(moments[0])).toEqual(expect.arrayContaining(copiesIn(moments[1])));
});

test("old photos stay until the settings that drop them have been written", async () => {
  const { family, folder } = await withMummy();
  await family.save();
  rmSync(join(folder, "settings.json"));
  mkdirSync(join(folder, "settings.json/in the way"), { recursive: true });
  await family.clear();
  expect(copiesIn(folder)).toHaveLength(1);
});

test("on a full disk nothing is half saved, and once there is room, Quit saves the table and its media", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "media"), "a file in the folder's place");
  const { family } = start(folder);
  await family.addPhotos([fileOf("Mummy.jpg")], USUAL);
  await family.giveChildPhoto("1", fileOf("mia.png"));
  expect(await family.save()).toBe(false);
  expect([family.state.status, savedNames(folder)]).toEqual(["unwritable", []]);
  family.followPanel(false);
  rmSync(join(folder, "media"));
  await family.flush();
  const face = start(folder).settings.saved.children[0].face;
  expect(new Set(copiesIn(folder))).toEqual(new Set([savedPeople(folder)[0].picture, face]));
});

test("a missing photo is found when the panel opens, and is well again once it is chosen again", async () => {
  const first = await withMummy();
  await first.family.save();
  const [copy] = copiesIn(first.folder);
  rmSync(join(first.folder, "media", copy));
  const { family, folder } = start(first.folder);
  family.followPanel(true);
  await expect.poll(() => family.state.missing).toEqual([copy]);
  await family.giveMedia(family.state.draft.people[0].id, "picture", fileOf("Mummy.jpg"));
  await family.flush();
  expect([family.state.missing, copiesIn(folder)]).toEqual([[], [copy]]);
});

test("an opened file changes nothing until the parent answers, and can be added to theirs", async () => {
  const { family, folder } = await withMummy();
  await family.importFile(packOf("Ann.png"), USUAL);
  family.followPanel(false);
  expect([family.state.hasOffer, family.state.draft.people.length]).toEqual([true, 1]);
  await family.answerOffer("add");
  expect([savedNames(folder), copiesIn(folder).length]).toEqual([["Mummy", "Ann"], 2]);
});

test("a draft that began from --key-table asks before it replaces the saved keys, even in a later run", async () => {
  const { family, folder } = await withMummy();
  await family.save();
  const given = start(folder, { overrides: { ownKeys: [USUAL.get("KeyQ")!] } });
  given.family.edit({ type: "key", row: USUAL.get("KeyW")! });
  await given.family.flush();
  expect(start(folder).family.state).toMatchObject({ status: "unsaved", replacesSavedKeys: true });
  expect(copiesIn(folder)).toHaveLength(1);
});
