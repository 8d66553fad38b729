import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { currentGame, NO_PROGRESS } from "#app/lights-out";
import { SAVED_PUZZLE } from "../../../renderer/lights-out/saved";
import { ProgressStore } from "../../../main/storage/progress-store";
import { VersionedFile } from "../../../main/storage/versioned-file";
import { scratchFolder } from "../../support/processes";

function folderWith(name: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { folder, read: (file = name) => readFileSync(join(folder, file), "utf8") };
}
const released = (name: string) => readFileSync(join("tests/fixtures/v1", name), "utf8");

test.for([
  ["utf8", "Mi\uFFFDa", []],
  ["latin1", "Zo\u00EB", ["encoding"]],
] as const)("a file in %s with the name %s gives the notices %j", async ([encoding, name, kinds]) => {
  const { folder, read } = folderWith("file.json", Buffer.from(JSON.stringify({ name }), encoding));
  const file = new VersionedFile(join(folder, "file.json"), []);
  file.save({ ...file.load(), isChanged: true });
  await file.flush();
  expect(file.notices.map(({ kind }) => kind)).toEqual(kinds);
  expect(read().includes("isChanged")).toBe(kinds.length === 0);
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
    const game = currentGame(progress);
    expect([game.moveCount, game.canUndo, game.canRedo, game.hint()]).toEqual([
      1,
      true,
      true,
      { row: 2, column: 2 },
    ]);
  });
});
