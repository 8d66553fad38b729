import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { gameInHand, NO_PROGRESS } from "#app/lights-out";
import { DEFAULT_SETTINGS } from "#app/settings";
import { SAVED_PUZZLE } from "../../../../renderer/activities/lights-out/saved";
import { ProgressStore } from "../../../../main/store/progress-store";
import { SettingsStore } from "../../../../main/store/settings-store";
import { VersionedFile } from "../../../../main/store/versioned-file";
import { scratchFolder } from "../../../support/processes";

function folderWith(name: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { folder, read: (file = name) => readFileSync(join(folder, file), "utf8") };
}
const released = (name: string) => readFileSync(join("tests/fixtures/v1", name), "utf8");

describe("settings", () => {
  test.for(["", "{", "[]", "null", "7", '{"version": 0}', '{"version": "one"}'])(
    "the damaged file %j is kept aside",
    async (content) => {
      const { folder, read } = folderWith("settings.json", content);
      const store = new SettingsStore(folder, {});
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
    const store = new SettingsStore(folder, {});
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
    const store = new SettingsStore(folder, {});
    store.update({ volume: 10 });
    await store.flush();
    expect([store.notices.map(({ kind }) => kind), readdirSync(folder)]).toEqual([
      ["unreadable"],
      ["settings.json"],
    ]);
  });

  test("a failed write is reported, and the change still holds", async () => {
    const store = new SettingsStore(join(folderWith("file", "").folder, "file", "data"), {});
    store.update({ volume: 10 });
    await store.flush();
    expect([store.current.volume, store.notices.at(-1)!.kind]).toEqual([10, "unwritable"]);
  });

  test.for([
    ["volume", 101],
    ["timerMinutes", 3],
    ["language", "xx"],
    ["muted", "yes"],
    ["calm", null],
    ["ownKeys", [{ code: "KeyQ" }]],
  ] as const)(
    "a bad %s falls back alone, is named, and stays in the file until it is set",
    async ([name, value]) => {
      const { folder, read } = folderWith(
        "settings.json",
        JSON.stringify({ version: 1, scale: "pentatonic", [name]: value }),
      );
      const store = new SettingsStore(folder, {});
      expect(store.current).toEqual({ ...DEFAULT_SETTINGS, scale: "pentatonic" });
      expect(store.notices).toEqual([{ kind: "badValue", file: "settings.json", detail: name }]);
      store.update({ speak: true });
      await store.flush();
      expect(JSON.parse(read())).toMatchObject({ [name]: value, speak: true });
      store.update({ [name]: DEFAULT_SETTINGS[name] });
      await store.flush();
      expect(store.notices.filter(({ keptAs }) => !keptAs)).toEqual([]);
    },
  );

  test("a failed write is tried again at the end", async () => {
    const folder = join(scratchFolder(), "data");
    writeFileSync(folder, "a file in the folder's place");
    const store = new SettingsStore(folder, {});
    store.update({ volume: 10 });
    expect(await store.flush()).toBe(false);
    rmSync(folder);
    expect(await store.flush()).toBe(true);
    expect([new SettingsStore(folder, {}).current.volume, store.notices]).toEqual([10, []]);
  });

  test("a list with a bad row is copied before the panel replaces it", async () => {
    const content = JSON.stringify({ children: [...DEFAULT_SETTINGS.children, { id: "2", face: "fox" }] });
    const { folder, read } = folderWith("settings.json", content);
    const store = new SettingsStore(folder, {});
    store.update({ children: store.current.children });
    await store.flush();
    expect(store.notices).toMatchObject([{ kind: "badPart", detail: "children" }]);
    expect(read(store.notices[0].keptAs)).toBe(content);
  });

  test("a name that is no setting is reported, and stays in the file", async () => {
    const { folder, read } = folderWith("settings.json", '{ "version": 1, "Volume": 5, "mute": true }');
    const store = new SettingsStore(folder, {});
    store.update({ speak: true });
    await store.flush();
    expect(store.notices.map(({ kind, detail }) => `${kind} ${detail}`)).toEqual([
      "unknownName Volume",
      "unknownName mute",
    ]);
    expect(JSON.parse(read())).toMatchObject({ Volume: 5, mute: true, volume: 35 });
  });

  test.for([
    ['{\n"version": 1,\n"welcomed": true,\n"muted": true,\n}', "4"],
    ['{\r\n"welcomed": true\r\n"muted": true\r\n}', "2"],
    ['{\n"welcomed": true,\n"muted": true,\n"speak":\nyes\n}', "5"],
    ['{\n"welcomed": true,\n"muted": true\n', "3"],
  ])("a slip in %j costs no other setting, and is named by line", ([content, line]) => {
    const { folder, read } = folderWith("settings.json", content);
    const [store] = [new SettingsStore(folder, {}), new SettingsStore(folder, {})];
    expect(store.current).toEqual({ ...DEFAULT_SETTINGS, welcomed: true, muted: true });
    expect(store.notices).toMatchObject([{ kind: "badLine", detail: line }]);
    expect([read(store.notices[0].keptAs), readdirSync(folder).length]).toEqual([content, 2]);
  });

  test("a bad own key is lost alone, and a colour in capitals is not bad", () => {
    const key = (code, colour) => ({ code, symbol: "A", colour });
    const ownKeys = [key("KeyA", "#123456"), key("KeyC", "reddish"), key("KeyB", "#FF0000")];
    const store = new SettingsStore(folderWith("settings.json", JSON.stringify({ ownKeys })).folder, {});
    expect(store.current.ownKeys).toEqual([ownKeys[0], key("KeyB", "#ff0000")]);
    expect(store.notices).toMatchObject([{ kind: "badValue", detail: "ownKeys #2" }]);
  });

  test("a file in a legacy encoding is reported and never written", async () => {
    const bytes = Buffer.from(
      '{"ownKeys": [{"code": "KeyA", "symbol": "Ä", "colour": "#123456"}]}',
      "latin1",
    );
    const { folder } = folderWith("settings.json", bytes);
    const store = new SettingsStore(folder, {});
    store.update({ volume: 10 });
    await store.flush();
    expect([store.notices[0].kind, readFileSync(join(folder, "settings.json"))]).toEqual(["encoding", bytes]);
  });

  test("flags are not saved, and give way to a choice in the panel", async () => {
    const folder = scratchFolder();
    const store = new SettingsStore(folder, { language: "ru", muted: true });
    for (let volume = 0; volume <= 50; volume++) store.update({ volume, language: "en" });
    await store.flush();
    expect(store.current).toMatchObject({ language: "en", muted: true });
    expect(new SettingsStore(folder, {}).current).toEqual({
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
      expect({ version: 1, ...new SettingsStore(folder, {}).current }).toMatchObject(
        JSON.parse(released("settings.json")),
      );
    },
  );
});

describe("progress", () => {
  const PUZZLE = { childId: "1", activity: "lights-out" } as const;
  const { version: _, ...RELEASED } = JSON.parse(released("progress.json"));

  test.for([
    [{ stars: { ...RELEASED.stars, 4: 9 } }, "stars.4", {}],
    [
      { games: { ...RELEASED.games, 2: { boards: ["C3X1-W7"], history: [[1, "e", 0]], at: 0 } } },
      "games.2",
      {},
    ],
    [{ games: { ...RELEASED.games, free: null } }, "games.free", {}],
    [{ place: 999 }, "place", { place: 1 }],
    [
      { freePlay: { ...RELEASED.freePlay, rows: 99 } },
      "freePlay.rows",
      { freePlay: { ...RELEASED.freePlay, rows: 4 } },
    ],
  ] as const)("of a puzzle with %j, only %s is lost", ([damage, part, fallback]) => {
    const lost: string[] = [];
    expect(SAVED_PUZZLE.read({ ...RELEASED, ...damage }, (name) => lost.push(name))).toEqual({
      ...RELEASED,
      ...fallback,
    });
    expect(lost).toEqual([part]);
  });

  test.for([undefined, null, 7, [], { place: "free" }])("a puzzle stored as %j starts afresh", (stored) => {
    expect(SAVED_PUZZLE.read(stored, () => {})).toEqual(NO_PROGRESS);
  });

  test("a child that cannot be read costs no other, and the file is kept", () => {
    const content = JSON.stringify({ version: 2, children: { 1: { "lights-out": RELEASED }, 2: "?" } });
    const { folder, read } = folderWith("progress.json", content);
    const store = new ProgressStore(folder);
    expect(store.load(PUZZLE)).toEqual(RELEASED);
    expect(store.notices).toMatchObject([{ kind: "badPart", detail: "children.2" }]);
    expect(read(store.notices[0].keptAs)).toBe(content);
  });

  test("a newer file is never written, even by a save that comes before any load", async () => {
    const { folder, read } = folderWith("progress.json", '{"version": 3}');
    const store = new ProgressStore(folder);
    store.save(PUZZLE, NO_PROGRESS);
    await store.flush();
    expect([read(), readdirSync(folder)]).toEqual(['{"version": 3}', ["progress.json"]]);
  });

  test.for([{ version: 2 }, {}])("a file of children opens with %j for its version", (version) => {
    const children = { mia: { tennis: { best: 7 } } };
    const { folder } = folderWith("progress.json", JSON.stringify({ ...version, children }));
    expect(new ProgressStore(folder).load({ childId: "mia", activity: "tennis" })).toEqual({ best: 7 });
  });

  test("what a killed write left behind is removed", () => {
    const { folder } = folderWith("progress.json.tmp-1234567890abcdef", "{");
    expect([new ProgressStore(folder).notices, readdirSync(folder)]).toEqual([[], []]);
  });

  test("each child and activity is kept, and erased, apart from the others", async () => {
    const folder = scratchFolder();
    const slots = [PUZZLE, { ...PUZZLE, activity: "tennis" }, { ...PUZZLE, childId: "2" }] as const;
    const store = new ProgressStore(folder);
    slots.forEach((slot, index) => store.save(slot, { index }));
    await store.flush();
    const again = new ProgressStore(folder);
    expect(slots.map((slot) => again.load(slot))).toEqual([{ index: 0 }, { index: 1 }, { index: 2 }]);
    again.erase("1");
    await again.flush();
    expect(slots.map((slot) => again.load(slot))).toEqual([undefined, undefined, { index: 2 }]);
  });

  test("ten saves a second make few writes, each under a second old, and quitting writes the last", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const writes = vi.spyOn(VersionedFile.prototype, "save");
    onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
    const folder = scratchFolder();
    const store = new ProgressStore(folder);
    const lastWritten = () => writes.mock.lastCall![0].children![1]["lights-out"].atMs;
    for (let atMs = 0; atMs <= 5000; atMs += 100) {
      store.save(PUZZLE, { atMs });
      expect(atMs - lastWritten()).toBeLessThan(900);
      vi.advanceTimersByTime(100);
    }
    expect(writes.mock.calls.length).toBeLessThanOrEqual(7);
    vi.advanceTimersByTime(800);
    expect(lastWritten()).toBe(5000);

    store.save(PUZZLE, { atMs: 6000 });
    store.save(PUZZLE, { atMs: 6001 });
    vi.useRealTimers();
    await store.flush();
    expect(new ProgressStore(folder).load(PUZZLE)).toEqual({ atMs: 6001 });
  });

  test("a version 1 file opens whole as the first child's, and a copy of it is kept", async () => {
    const { folder, read } = folderWith("progress.json", released("progress.json"));
    const store = new ProgressStore(folder);
    store.save({ ...PUZZLE, activity: "tennis" }, {});
    await store.flush();
    expect([JSON.parse(read()).version, read("progress.json.v1")]).toEqual([2, released("progress.json")]);

    const progress = SAVED_PUZZLE.read(new ProgressStore(folder).load(PUZZLE), expect.unreachable);
    expect(progress).toEqual(RELEASED);
    const game = gameInHand(progress);
    expect([game.moveCount, game.canUndo, game.canRedo, game.hint()]).toEqual([
      1,
      true,
      true,
      { row: 2, column: 2 },
    ]);
  });
});
