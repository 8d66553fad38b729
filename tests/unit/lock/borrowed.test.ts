import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BorrowedSettings } from "../../../main/systems/borrowed";
import { scratchFolder } from "../../support/processes";

function fakeSetting(id: string, reportedAs = "superKey") {
  const setting = {
    id,
    reportedAs,
    value: `the family's ${id}`,
    failsTo: "",
    read() {
      if (setting.failsTo === "read") throw new Error("no such tool");
      return setting.value === "locked" ? undefined : setting.value;
    },
    change() {
      if (setting.failsTo === "change") throw new Error("read-only");
      setting.value = "locked";
    },
    restore(value: string) {
      if (setting.failsTo === "restore") throw new Error("no bus");
      setting.value = value;
    },
  };
  return setting;
}

function computer() {
  const folder = scratchFolder();
  const faults: string[] = [];
  return {
    file: join(folder, "borrowed.json"),
    faults,
    start: (...settings) => new BorrowedSettings(folder, settings, (fault) => faults.push(fault)),
  };
}

test.for(["read", "change"])(
  "a setting that fails to %s is logged and reported, and holds up no other",
  (step) => {
    const { start, faults } = computer();
    const [bad, good] = [fakeSetting("bad", "endSession"), fakeSetting("good")];
    bad.failsTo = step;
    const settings = start(bad, good);
    settings.borrow();
    expect([good.value, settings.borrowed]).toEqual(["locked", ["superKey"]]);
    expect([settings.hasFailed("endSession"), settings.hasFailed("superKey")]).toEqual([true, false]);
    expect(faults).toEqual([expect.stringContaining("bad could not be")]);
  },
);

test("what cannot be given back stays owed through another lock, and a later start gives it back", () => {
  const { start, file } = computer();
  const setting = fakeSetting("a");
  const settings = start(setting);
  settings.borrow();
  setting.failsTo = "restore";
  settings.restore();
  settings.borrow();
  setting.failsTo = "";
  start(setting);
  expect([setting.value, existsSync(file)]).toEqual(["the family's a", false]);
});

test.for(["", "{", "null", '{"owed":7}', '{"owed":{"a":7}}'])(
  "a damaged file (%j) changes nothing",
  (text) => {
    const { start, file } = computer();
    const setting = fakeSetting("a");
    writeFileSync(file, text);
    start(setting);
    expect(setting.value).toBe("the family's a");
  },
);

test("where the file cannot be written, the lock still borrows and gives back", () => {
  const { start, file, faults } = computer();
  mkdirSync(join(file, "in the way"), { recursive: true });
  const setting = fakeSetting("a");
  const settings = start(setting);
  settings.borrow();
  expect([setting.value, faults[0]]).toEqual(["locked", expect.stringContaining("could not be saved")]);
  settings.restore();
  expect(setting.value).toBe("the family's a");
});

test("the old value is on disk before the change, so a crash at any moment is mended by the next start", () => {
  const { start, file } = computer();
  const setting = fakeSetting("a");
  let wasSaved = false;
  start({ ...setting, change: () => (wasSaved = existsSync(file)) && setting.change() }).borrow();
  expect([wasSaved, setting.value]).toEqual([true, "locked"]);
  start(setting);
  expect(setting.value).toBe("the family's a");
});

test("another desktop's debt waits for a start on that desktop", () => {
  const { start } = computer();
  const [gnome, kde] = [fakeSetting("gnome"), fakeSetting("kde")];
  start(gnome).borrow();
  const underKde = start(kde);
  underKde.borrow();
  underKde.restore();
  start(gnome);
  expect([gnome.value, kde.value]).toEqual(["the family's gnome", "the family's kde"]);
});

test("a setting that needs no change is neither touched nor reported", () => {
  const { start, file } = computer();
  const settings = start({ ...fakeSetting("a"), read: () => undefined });
  settings.borrow();
  expect([settings.borrowed, existsSync(file)]).toEqual([[], false]);
});
