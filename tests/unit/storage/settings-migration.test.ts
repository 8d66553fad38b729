import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { activitiesFor, AGES, DEFAULT_SETTINGS, ownKeysInUse, settingsFor } from "#app/settings";
import { ACTIVITY_IDS, SCREENS } from "#app/kiosk";
import { settingsVersion2 } from "../../../main/storage/settings-migration";
import { scratchFolder } from "../../support/processes";
import { openSettings } from "../../support/storage";

const MUMMY = {
  code: "KeyM",
  symbol: "M",
  colour: "#ff0000",
  word: "Mummy",
  picture: "a.webp",
  others: [{ sound: "b.wav" }],
};
const migrated = (fields) => ({ ...DEFAULT_SETTINGS, ...settingsVersion2(fields) });

/** What version 1 meant, as `f97d43e` read it. */
function playInVersion1(stored, child) {
  const family = { ...DEFAULT_SETTINGS, ...stored };
  const isOnlyChildAtHome = family.startWith === "home" && family.canSwitch && family.children.length === 1;
  const { activities, startWith, canSwitch } = {
    ...family,
    ...(family.findLetter && (family.startWith === "toy" || isOnlyChildAtHome) && { startWith: "letters" }),
    ...(child.age && { activities: activitiesFor(child.age), startWith: "home", canSwitch: true }),
    ...child.settings,
  };
  const allowed = activitiesFor("older").filter((id) =>
    !canSwitch && startWith !== "home" ? id === startWith : activities.includes(id),
  );
  if (allowed.length === 1) return { activities: allowed, startWith: allowed[0], canSwitch: false };
  return { activities: allowed, startWith: allowed.includes(startWith) ? startWith : "home", canSwitch };
}

test("what cannot be read is left for the notices, and the rest is migrated", () => {
  expect(settingsVersion2({ ownKeys: [7, MUMMY], children: ["x"], voice: 3 })).toMatchObject({
    ownKeys: [7, { code: "KeyM" }],
    people: [{ word: "Mummy" }, { sound: "b.wav" }],
    children: ["x"],
    voice: 3,
  });
});

test("every child of a version 1 file plays what they played, and starts where they started", () => {
  const play = {
    activities: fc.uniqueArray(fc.constantFrom(...ACTIVITY_IDS), { minLength: 1 }),
    startWith: fc.constantFrom(...SCREENS),
    canSwitch: fc.boolean(),
  };
  const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const child = some({ age: fc.constantFrom(...AGES), settings: some(play) });
  const children = fc
    .array(child, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((each, at) => ({ id: `${at}`, face: ":fox:", ...each })));
  fc.assert(
    fc.property(some({ ...play, findLetter: fc.boolean(), children }), (stored) => {
      const now = migrated(stored);
      expect(now).not.toHaveProperty("findLetter");
      for (const [at, before] of (stored.children ?? DEFAULT_SETTINGS.children).entries())
        expect(settingsFor(now, now.children[at])).toMatchObject(playInVersion1(stored, before));
    }),
    { numRuns: 2000 },
  );
});

test("keys stay in use or switched off, and a family that has none gets them in use", () => {
  expect(ownKeysInUse(migrated({ ownKeys: [MUMMY], useOwnKeys: true }))).toEqual([MUMMY]);
  expect(ownKeysInUse(migrated({ ownKeys: [MUMMY] }))).toEqual([]);
  expect(migrated({ ownKeys: [], useOwnKeys: false }).useOwnKeys).toBe(true);
});

test("a voice that is named as speech-dispatcher did gets eSpeak NG's name", () => {
  const voice = "English (America)+Adam espeak-ng";
  expect(migrated({ voice, children: [{ settings: { voice } }] })).toMatchObject({
    voice: "English (America)",
    children: [{ settings: { voice: "English (America)" } }],
  });
});

test("the file is migrated once, and the old one is kept beside it", async () => {
  const folder = scratchFolder();
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const old = JSON.stringify({ version: 1, findLetter: true });
  writeFileSync(join(folder, "settings.json"), old);
  await openSettings(folder, {}).flush();
  expect([JSON.parse(read("settings.json")), read("settings.json.v1")]).toEqual([
    { version: 2, startWith: "letters" },
    old,
  ]);
});
