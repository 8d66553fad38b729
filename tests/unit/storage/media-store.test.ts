import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MediaStore } from "../../../main/storage/media-store";
import { scratchFolder } from "../../support/processes";
import { voiceFile } from "../../support/tables";

const photo = (name: string) => ({ kind: "picture", name, bytes: Buffer.from(name) }) as const;

function openStore(folder = join(scratchFolder(), "media")) {
  const store = new MediaStore(folder, async ({ name, bytes }) =>
    name === "bad.webp" ? "notPicture" : bytes,
  );
  async function filesAfter(names: string[]) {
    await store.keep(names);
    return existsSync(folder) ? readdirSync(folder).sort() : [];
  }
  return { store, folder, filesAfter };
}

test("a file that cannot be converted has no copy", async () => {
  const { store, filesAfter } = openStore();
  expect(await store.add(photo("bad.webp"))).toBe("notPicture");
  expect(await store.read("bad.webp")).toBeUndefined();
  expect(await filesAfter(["bad.webp"])).toEqual([]);
});

test("no name leads out of the folder, for reading or for removing", async () => {
  const { store, folder, filesAfter } = openStore();
  const outside = join(folder, "../private.webp");
  writeFileSync(outside, "private");
  expect(await store.read("../private.webp")).toBeUndefined();
  await filesAfter(["../private.webp"]);
  await store.remove(["../private.webp"]);
  expect(existsSync(outside)).toBe(true);
});

test("a copy that cannot be written is reported, serves meanwhile, and is written at the next try", async () => {
  const { store, folder, filesAfter } = openStore();
  writeFileSync(folder, "a file in the folder's place");
  await store.add(photo("a.webp"));
  await store.keep(["a.webp"]);
  store.forgetAllBut([]);
  expect(store.notices).toMatchObject([{ kind: "unwritable", file: folder }]);
  expect(String(await store.read("a.webp"))).toBe("a.webp");
  rmSync(folder);
  expect([await filesAfter([]), store.notices]).toEqual([["a.webp"], []]);
});

test("a copy that is gone, empty or cut short is missing, and one in memory is not", async () => {
  const { store, folder, filesAfter } = openStore();
  const voice = voiceFile(440, 0.5, 0.1);
  const copies = {
    "whole.wav": voice,
    "short.wav": voice.subarray(0, 100),
    "empty.wav": new Uint8Array(),
    "gone.wav": voice,
  };
  for (const [name, bytes] of Object.entries(copies)) store.addConverted(name, bytes);
  await filesAfter(Object.keys(copies));
  rmSync(join(folder, "gone.wav"));
  store.addConverted("new.wav", voice);
  expect(await store.findMissing([...Object.keys(copies), "new.wav"])).toEqual([
    "short.wav",
    "empty.wav",
    "gone.wav",
  ]);
});

test("only a copy that is kept reaches the disk, and one of our own copies is known by its bytes", async () => {
  const { store, filesAfter } = openStore();
  for (const name of ["a.webp", "unused.webp"]) await store.add(photo(name));
  expect(await filesAfter(["a.webp"])).toEqual(["a.webp"]);
  expect(await store.add({ ...photo("a.webp"), name: "exported.webp" })).toEqual({ name: "a.webp" });
});
