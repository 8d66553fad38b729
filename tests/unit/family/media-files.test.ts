import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import fc from "fast-check";
import { imageMeta } from "image-meta";
import { expect, test } from "vitest";
import {
  copySizeOf,
  jpegLayout,
  thumbnailOf,
  withThumbnail,
  isBareJpeg,
  isDisplayP3,
  isSameClip,
  startOfSound,
  takeOrientation,
  transformFor,
  wavOf,
} from "#app/family";
import { AS_BROUGHT, mediaFixture, tone } from "../../support/tables";

const readerOf = (file: Buffer) => async (from: number, to: number) => file.subarray(from, to);

test("a thumbnail comes back out of a JPEG, which is still whole, bare and of the same size", () => {
  const jpeg = readFileSync("tests/fixtures/media/sideways.jpg");
  const thumbnail = readFileSync("tests/fixtures/media/turned.jpg");
  const both = withThumbnail(jpeg, thumbnail);
  expect([thumbnailOf(jpeg), thumbnailOf(new Uint8Array(9))]).toEqual([undefined, undefined]);
  expect(Buffer.from(thumbnailOf(both)!)).toEqual(thumbnail);
  expect([jpegLayout(both).end, isBareJpeg(both)]).toEqual([both.length, isBareJpeg(jpeg)]);
  const { width, height } = imageMeta(jpeg);
  expect(imageMeta(both)).toMatchObject({ width, height });
});

test("a WebP that is cut short anywhere is taken as upright or as turned, and never throws", () => {
  const length = mediaFixture("turned.webp").length;
  const found = Array.from({ length }, (_, end) =>
    takeOrientation(mediaFixture("turned.webp").subarray(0, end)),
  );
  expect(new Set(found)).toEqual(new Set([1, 6]));
});

test("a WebP's orientation is given once, and other formats are left to Chromium", () => {
  const webp = mediaFixture("turned.webp");
  expect([takeOrientation(webp), takeOrientation(webp)]).toEqual([6, 1]);
  expect(takeOrientation(mediaFixture("turned.jpg"))).toBe(1);
});

// Where the stored picture's top left and top right corners belong, as the EXIF standard has it.
test.for([
  [1, "0,0 3,0"],
  [2, "3,0 0,0"],
  [3, "3,2 0,2"],
  [4, "0,2 3,2"],
  [5, "0,0 0,3"],
  [6, "2,0 2,3"],
  [7, "2,3 2,0"],
  [8, "0,3 0,0"],
  [99, "0,0 3,0"],
] as const)("orientation %i is drawn upright, filling its canvas", ([orientation, corners]) => {
  const { width, height, matrix } = transformFor(orientation, { width: 3, height: 2 });
  const [a, b, c, d, e, f] = matrix;
  const moved = (x: number, y: number) => `${a * x + c * y + e},${b * x + d * y + f}`;
  expect(`${moved(0, 0)} ${moved(3, 0)}`).toBe(corners);
  expect(new Set([moved(0, 0), moved(3, 0), moved(0, 2), moved(3, 2)])).toEqual(
    new Set(["0,0", `${width},0`, `0,${height}`, `${width},${height}`]),
  );
});

test("our copy is never enlarged or empty, and always fits a WebP", () => {
  const side = fc.integer({ min: 1, max: 65_000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const copy = copySizeOf({ width, height });
      expect(copy.width).toBeLessThanOrEqual(Math.min(width, 16_383));
      expect(copy.height).toBeLessThanOrEqual(Math.min(height, 16_383));
      expect(copy.width * copy.height).toBeGreaterThan(0);
      expect(copy.width * copy.height).toBeLessThanOrEqual(1600 * 1600);
    }),
  );
});

test.for([
  ["a WAV", mediaFixture("ima-adpcm.wav")],
  ["an MP4 whose first box has no size", Buffer.from("\0\0\0\0ftyp".padEnd(5000))],
  ["an MP4 with its index first", Buffer.from("\0\0\0\bftyp\0\0\0\bmoov\0\0\x10\0mdat".padEnd(5000))],
] as const)("%s is simply cut off", async ([, file]) => {
  expect(await startOfSound(readerOf(file), file.length, 1000)).toEqual([{ from: 0, to: 1000 }]);
});

test.for([
  ["32", "\0\0\x10\0mdat", (cut: Buffer) => cut.readUInt32BE(8)],
  ["64", "\0\0\0\x01mdat\0\0\0\0\0\0\x10\0", (cut: Buffer) => cut.readUInt32BE(20)],
] as const)("an MP4 keeps the index after its sound, which has a %s-bit size", async ([, header, sizeIn]) => {
  const file = Buffer.from(`\0\0\0\bftyp${header.padEnd(0x1000)}\0\0\0\bmoov`);
  const parts = await startOfSound(readerOf(file), file.length, 1000);
  const cut = Buffer.concat(parts.map((part) => ("from" in part ? file.subarray(part.from, part.to) : part)));
  expect(sizeIn(cut)).toBe(992);
  expect(cut.toString("latin1", 1000)).toBe("\0\0\0\bmoov");
});

test("a JPEG with metadata before or after its pixels is not taken for our copy", () => {
  const bare = unzipSync(readFileSync(`${AS_BROUGHT}/copies.zip`))["unnamed.jpg"];
  const others = [mediaFixture("turned.jpg"), Buffer.concat([bare, bare]), bare.subarray(0, -1)];
  expect([bare, ...others].map(isBareJpeg)).toEqual([true, false, false, false]);
});

test("a WAV that is louder or longer than its clip is not taken for our copy", () => {
  const copy = wavOf(tone(600, 0.5, 1));
  const others = [wavOf(tone(600, 0.9, 1)), wavOf(tone(600, 0.5, 1.5)), copy.slice(0, -2)];
  expect([copy, ...others].map((given) => isSameClip(given, copy))).toEqual([true, false, false, false]);
});

test("Display P3 is told by its profile or its code", () => {
  const p3 = readFileSync(`${AS_BROUGHT}/red-p3.heic`);
  const files = [p3, Buffer.from("colrnclx\0\x0c"), p3.subarray(0, 400), mediaFixture("halves.heic")];
  expect(files.map(isDisplayP3)).toEqual([true, true, false, false]);
});
