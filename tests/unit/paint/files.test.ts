import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blankPage, changeBetween, type Mark } from "#app/paint";
import type { ChildPaintings } from "../../../main/paint/child-paintings";
import { PaintingStore } from "../../../main/paint/store";
import type { WallLimits } from "../../../main/paint/wall";
import { paintingsIn } from "../../support/paint";
import { scratchFolder } from "../../support/processes";

const stamp = (picture: string): Mark => ({ picture, x: 100, y: 100 });
const [BEAR, CAT, DOG] = [":bear:", ":cat:", ":dog:"].map(stamp);
const page = (...marks: Mark[]) => ({ ...blankPage(1.5), marks });

function paint({ easel }: ChildPaintings, ...marks: Mark[]) {
  const painting = easel.page;
  easel.change(changeBetween(painting, page(...painting.marks, ...marks)));
}

function setUp(limits?: WallLimits) {
  const folder = scratchFolder();
  const disk = paintingsIn(folder);
  return {
    folder,
    disk,
    easelFile: join(disk.folder, "easel.jsonl"),
    store: new PaintingStore(folder, limits),
  };
}

test("while nothing can be written the page stays in memory and is not turned, and later it is saved whole", async () => {
  const { folder, disk, store } = setUp();
  writeFileSync(join(folder, "paintings"), "in the way");
  paint(store.of("1"), BEAR);
  paint(store.of("1"), CAT);
  expect(store.of("1").turnPage(undefined)).toBe(false);
  expect(store.notices).toMatchObject([{ kind: "unwritable", file: disk.folder }]);
  rmSync(join(folder, "paintings"));
  await store.flush();
  expect([disk.easel(), store.notices]).toEqual([[BEAR, CAT], []]);
});

test("a damaged page is kept as it was, and what can be read of it is in use", () => {
  const { disk, easelFile, store } = setUp();
  disk.write("easel", page(BEAR, CAT));
  const damaged = readFileSync(easelFile, "utf8").replace(":bear:", '"');
  writeFileSync(easelFile, damaged);
  paint(store.of("1"), DOG);
  expect(store.notices).toMatchObject([{ kind: "badLine", detail: "2" }]);
  expect(readFileSync(join(disk.folder, store.notices[0].keptAs!), "utf8")).toBe(damaged);
  expect(disk.easel()).toEqual([CAT, DOG]);
});

test("a page from a newer Playpen is never written over", () => {
  const { disk, easelFile, store } = setUp();
  mkdirSync(disk.folder, { recursive: true });
  writeFileSync(easelFile, '{"version":3}\n');
  paint(store.of("1"), BEAR);
  store.of("1").turnPage(undefined);
  expect([readFileSync(easelFile, "utf8"), disk.wall(), store.notices[0].kind]).toEqual([
    '{"version":3}\n',
    [[BEAR]],
    "newer",
  ]);
});

test("a picture that cannot be taken up leaves the page as it is", () => {
  const { disk, store } = setUp();
  paint(store.of("1"), BEAR);
  writeFileSync(join(disk.folder, "7.jsonl"), "nonsense");
  expect([7, 8].map((id) => store.of("1").turnPage(id))).toEqual([false, false]);
  expect([disk.easel(), store.notices[0].kind]).toEqual([[BEAR], "damaged"]);
});

test("what a crash leaves behind spoils nothing that is painted next", () => {
  const { disk, easelFile, store } = setUp();
  disk.write("easel", page(BEAR));
  appendFileSync(easelFile, '{"at":1,"pict');
  writeFileSync(`${easelFile}.tmp-123`, "");
  paint(store.of("1"), CAT);
  paint(store.of("1"), DOG);
  store.of("1").wall.list();
  expect([disk.easel(), readdirSync(disk.folder), store.notices]).toEqual([
    [BEAR, CAT, DOG],
    ["easel.jsonl"],
    [],
  ]);
});

test.for([
  { picturesOnWall: 2, bytesOnWall: 1e6 },
  { picturesOnWall: 100, bytesOnWall: 150 },
])("a full wall takes no more and loses nothing, until a parent makes room: %j", async (limits) => {
  const { disk, store } = setUp(limits);
  const child = store.of("1");
  const turned = [BEAR, CAT, DOG].map((mark) => (paint(child, mark), child.turnPage(undefined)));
  child.wall.hang(page(DOG, BEAR));
  expect([turned, child.wall.list().isFull]).toEqual([[true, true, false], true]);
  expect([disk.wall(), disk.easel()]).toEqual([[[BEAR], [CAT]], [DOG]]);
  await child.remove(child.wall.list().ids[1]);
  expect([child.turnPage(undefined), disk.wall()]).toEqual([true, [[CAT], [DOG]]]);
});

test("neither a blank page nor an untouched copy is hung, and painting on a copy leaves the wall's picture alone", () => {
  const { folder, disk, store } = setUp();
  paint(store.of("1"), BEAR);
  for (let press = 0; press < 3; press++) store.of("1").turnPage(undefined);
  const [id] = store.of("1").wall.list().ids;
  store.of("1").turnPage(id);
  const later = new PaintingStore(folder).of("1");
  later.turnPage(id);
  expect([disk.wall(), disk.easel()]).toEqual([[[BEAR]], [BEAR]]);
  paint(later, CAT);
  later.turnPage(undefined);
  expect([disk.wall(), disk.easel()]).toEqual([[[BEAR], [BEAR, CAT]], []]);
});

test("the wall holds no picture twice, and a copy that was changed by Undo is a new picture", () => {
  const { disk, store } = setUp();
  const child = store.of("1");
  for (const marks of [[BEAR, CAT], [DOG], [BEAR, CAT]]) child.wall.hang(page(...marks));
  child.turnPage(child.wall.list().ids[1]);
  child.easel.change(changeBetween(child.easel.page, page(BEAR, DOG)));
  child.turnPage(undefined);
  expect(disk.wall()).toEqual([[BEAR, CAT], [DOG], [BEAR, DOG]]);
});

test("a picture that is hung after the clock was set back is still the newest", () => {
  const { disk, store } = setUp();
  disk.write(9e12, page(BEAR));
  paint(store.of("1"), CAT);
  store.of("1").turnPage(undefined);
  expect(store.of("1").wall.list().ids).toEqual([9e12 + 1, 9e12]);
});

test("painting and undoing for ever does not make the file grow for ever", () => {
  const { disk, easelFile, store } = setUp();
  const { easel } = store.of("1");
  for (let turn = 0; turn < 2500; turn++)
    easel.change(changeBetween(easel.page, page(BEAR, { paint: "red", points: Array(900).fill(99) })));
  expect(statSync(easelFile).size).toBeLessThan(4_100_000);
  expect(disk.easel()).toHaveLength(2);
});

test("a photo's stamp goes with the last painting that shows it", async () => {
  const { disk, store } = setUp();
  const child = store.of("1");
  for (const name of ["gran.webp", "dad.webp"]) child.keepPhotoStamp(name, Uint8Array.of(1));
  paint(child, stamp("gran.webp"), stamp("dad.webp"));
  child.turnPage(undefined);
  paint(child, stamp("gran.webp"));
  child.turnPage(undefined);
  paint(child, stamp("gran.webp"));
  const left: string[][] = [];
  for (const id of [...child.wall.list().ids.toReversed(), "easel" as const]) {
    await child.remove(id);
    left.push(readdirSync(join(disk.folder, "photos")));
  }
  expect(left).toEqual([["gran.webp"], ["gran.webp"], []]);
});

test("erasing one child's paintings leaves the other's", () => {
  const { folder, disk, store } = setUp();
  paint(store.of("1"), BEAR);
  paint(store.of("2"), CAT);
  store.erase("2");
  expect([readdirSync(join(folder, "paintings")), disk.easel()]).toEqual([["1"], [BEAR]]);
  expect(store.of("2").easel.page.marks).toEqual([]);
});
