import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { gameInHand, NO_PROGRESS } from "#app/lights-out";
import { DEFAULT_SETTINGS } from "#app/settings";
import { ProgressStore } from "../../../../main/store/progress-store";
import { SettingsStore } from "../../../../main/store/settings-store";
import { scratchFolder } from "../../../support/processes";

function folderWith(name: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { folder, read: (file = name) => readFileSync(join(folder, file), "utf8") };
}
const ignore = () => undefined;
const released = (name: string) => readFileSync(join("tests/fixtures/v1", name), "utf8");

describe("settings", () => {
  test.for(["", "{", "[]", "null", "7", '{"version": 0}', '{"version": "one"}'])(
    "the damaged file %j is kept aside",
    async (content) => {
      const { folder, read } = folderWith("settings.json", content);
      const store = new SettingsStore(folder, {}, ignore);
      expect(store.current).toEqual(DEFAULT_SETTINGS);
      store.update({ volume: 10 });
      await store.flush();
      expect(store.notices).toEqual([{ kind: "damaged", file: "settings.json", detail: expect.any(String) }]);
      expect([read(store.notices[0].detail), JSON.parse(read()).volume]).toEqual([content, 10]);
    },
  );

  test("a newer file is used as far as it is understood, and never written", async () => {
    const content = '{"version": 2, "muted": true}';
    const { folder, read } = folderWith("settings.json", content);
    const store = new SettingsStore(folder, {}, ignore);
    store.update({ volume: 10 });
    await store.flush();
    expect([store.current.muted, store.current.volume, store.notices[0].kind, read()]).toEqual([
      true,
      10,
      "newer",
      content,
    ]);
  });

  test("a file that cannot be read is reported and left alone", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "settings.json"));
    const store = new SettingsStore(folder, {}, ignore);
    store.update({ volume: 10 });
    await store.flush();
    expect([store.notices.map(({ kind }) => kind), readdirSync(folder)]).toEqual([
      ["unreadable"],
      ["settings.json"],
    ]);
  });

  test("a failed write is reported, and the change still holds", async () => {
    const onNotices = vi.fn<() => void>();
    const store = new SettingsStore(join(folderWith("file", "").folder, "file", "data"), {}, onNotices);
    store.update({ volume: 10 });
    await store.flush();
    expect([store.current.volume, store.notices.at(-1)!.kind, onNotices.mock.calls.length]).toEqual([
      10,
      "unwritable",
      1,
    ]);
  });

  test.for([
    ["volume", 101],
    ["timerMinutes", 3],
    ["language", "fr"],
    ["muted", "yes"],
    ["calm", null],
    ["ownKeys", [{ code: "KeyQ" }]],
  ] as const)(
    "a bad %s falls back alone, is named, and stays in the file until it is set",
    async ([name, value]) => {
      const { folder, read } = folderWith(
        "settings.json",
        JSON.stringify({ version: 1, scale: "pentatonic", note: "mine", [name]: value }),
      );
      const store = new SettingsStore(folder, {}, ignore);
      expect(store.current).toEqual({ ...DEFAULT_SETTINGS, scale: "pentatonic" });
      expect(store.notices).toEqual([{ kind: "badValue", file: "settings.json", detail: name }]);
      store.update({ speak: true });
      await store.flush();
      expect(JSON.parse(read())).toMatchObject({ [name]: value, note: "mine", speak: true });
      store.update({ [name]: DEFAULT_SETTINGS[name] });
      await store.flush();
      expect(store.notices).toEqual([]);
    },
  );

  test("flags are not saved, and give way to a choice in the panel", async () => {
    const folder = scratchFolder();
    const store = new SettingsStore(folder, { language: "ru", muted: true }, ignore);
    for (let volume = 0; volume <= 50; volume++) store.update({ volume, language: "en" });
    await store.flush();
    expect(store.current).toMatchObject({ language: "en", muted: true });
    expect(new SettingsStore(folder, {}, ignore).current).toEqual({
      ...DEFAULT_SETTINGS,
      volume: 50,
      language: "en",
    });
    expect(readdirSync(folder)).toEqual(["settings.json"]);
  });

  test.for(["utf8", "utf16le"] as const)(
    "a version 1 file opens whole, also from Notepad in %s",
    (encoding) => {
      const { folder } = folderWith(
        "settings.json",
        Buffer.from(`\uFEFF${released("settings.json").replaceAll("\n", "\r\n")}`, encoding),
      );
      expect({ version: 1, ...new SettingsStore(folder, {}, ignore).current }).toMatchObject(
        JSON.parse(released("settings.json")),
      );
    },
  );
});

describe("progress", () => {
  test.for([
    { stars: { 1: 9 } },
    { place: 999 },
    { place: "free" },
    { games: { 2: { boards: ["C3X1-W7"], history: [[1, "e", 0]], at: 0 } } },
  ])("a file with %j is kept aside", (damage) => {
    const { folder } = folderWith("progress.json", JSON.stringify({ version: 1, ...NO_PROGRESS, ...damage }));
    const store = new ProgressStore(folder, ignore);
    expect([store.load(), readdirSync(folder)]).toEqual([
      NO_PROGRESS,
      [expect.stringContaining("progress.json.damaged-")],
    ]);
  });

  test("a newer file is never written, even by a save that comes before any load", async () => {
    const { folder, read } = folderWith("progress.json", '{"version": 2}');
    const store = new ProgressStore(folder, ignore);
    store.save(NO_PROGRESS);
    await store.flush();
    expect([read(), readdirSync(folder)]).toEqual(['{"version": 2}', ["progress.json"]]);
  });

  test("a version 1 file opens whole", () => {
    const progress = new ProgressStore(
      folderWith("progress.json", released("progress.json")).folder,
      ignore,
    ).load();
    expect({ version: 1, ...progress }).toEqual(JSON.parse(released("progress.json")));
    const game = gameInHand(progress);
    expect([game.moveCount, game.canUndo, game.canRedo, game.hint()]).toEqual([
      1,
      true,
      true,
      { row: 2, column: 2 },
    ]);
  });
});
