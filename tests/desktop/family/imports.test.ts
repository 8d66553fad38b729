import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CLIP_RATE, wavOf } from "#app/family";
import { copyName } from "../../../main/storage/media-source";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { chooseFile } from "../../support/own-keys";
import { AS_BROUGHT, mediaFixture, plainPng, tone, zipOf } from "../../support/tables";

/** The size of our copy, and what is seen near its top left, top right and bottom left corners. */
function lookAt(app: App, name: string) {
  return app.page.evaluate(async (address) => {
    const picture = await createImageBitmap(await (await fetch(address)).blob());
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d")!;
    pen.drawImage(picture, 0, 0);
    const seenAt = (x: number, y: number) => {
      const [red, green, , opacity] = pen.getImageData(x * width, y * height, 1, 1).data;
      return opacity < 9
        ? "clear"
        : red > 200 && green < 60
          ? "magenta"
          : green > 100 && red < 60
            ? "green"
            : "other";
    };
    return `${width}x${height} ${seenAt(0.02, 0.02)} ${seenAt(0.97, 0.02)} ${seenAt(0.02, 0.97)}`;
  }, `media/${name}`);
}

/** The length of our copy, and its pitch to the nearest 10 Hz. */
async function listenTo(app: App, name: string) {
  const samples = await app.page.evaluate(
    async (address) => [...new Int16Array(await (await fetch(address)).arrayBuffer(), 44)],
    `media/${name}`,
  );
  const middle = samples.slice(CLIP_RATE, CLIP_RATE * 4);
  const cycles = middle.filter((sample, at) => sample >= 0 && middle[at - 1] < 0).length;
  return `${samples.length / CLIP_RATE} s of ${Math.round(cycles / 30) * 10} Hz`;
}

test("pictures and sounds as people bring them are read right, or are not called damaged", async () => {
  const sideBySide = "120x80 magenta green magenta";
  const turned = "80x120 magenta magenta green";
  const pictures: Record<string, [Uint8Array, unknown]> = {
    "a.heic": [mediaFixture("halves.heic"), sideBySide],
    "b.avif": [mediaFixture("halves.avif"), sideBySide],
    "c.bmp": [mediaFixture("halves.bmp"), sideBySide],
    "d.webp": [mediaFixture("turned.webp"), turned],
    "e.jpg": [mediaFixture("turned.jpg"), turned],
    "f.heic": [mediaFixture("turned.heic"), turned],
    "g.png": [mediaFixture("turned.png"), turned],
    "h.png": [mediaFixture("wide-black-on-clear.png"), "300x100 clear clear clear"],
    "i.png": [plainPng("#ff00ff", 2400, 1800), "1847x1385 magenta magenta magenta"],
    "p.heic": [mediaFixture("cut-out.heic"), "300x100 clear clear clear"],
    "q.heic": [mediaFixture("large.heic"), "1959x1306 magenta green magenta"],
    // An iPhone's photo that some program has renamed.
    "j.jpg": [Buffer.concat([mediaFixture("halves.heic"), Buffer.from("\0\0\0\bfree")]), sideBySide],
  };
  const lateStart = new Float32Array(CLIP_RATE * 200);
  lateStart.set(tone(600, 0.3, 10), CLIP_RATE * 40);
  const sounds = { "k.wav": wavOf(lateStart), "l.m4a": mediaFixture("index-at-end.m4a") };
  const unplayable = { "m.wav": "ima-adpcm.wav", "n.m4a": "memo-alac.m4a", "o.aiff": "tone.aiff" };

  const desktop = await startDesktop();
  const zip = join(desktop.folder, "family.zip");
  writeFileSync(
    zip,
    zipOf({
      ...Object.fromEntries(Object.entries(pictures).map(([name, [bytes]]) => [name, bytes])),
      ...sounds,
      ...Object.fromEntries(Object.entries(unplayable).map(([name, file]) => [name, mediaFixture(file)])),
    }),
  );
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  await app.openFamilyTab();
  await chooseFile(desktop, app, "Open a file…", zip);
  await app.page.getByText('"o.aiff"').waitFor({ timeout: 90_000 });

  const said = await app.page.locator(".panel").innerText();
  expect(said.match(/"\w\.\w+".*?;/g), app.log()).toEqual(
    Object.keys(unplayable).map(
      (name) => `"${name}" may be fine, but is not a kind of sound that Playpen can play;`,
    ),
  );
  expect(said).not.toMatch(/line 0/);
  for (const [name, [bytes, seen]] of Object.entries(pictures))
    expect.soft(await lookAt(app, copyName("picture", bytes)), name).toEqual(seen);
  for (const [name, bytes] of Object.entries(sounds))
    expect.soft(await listenTo(app, copyName("sound", bytes)), name).toBe("5 s of 600 Hz");
});

test("damage is named, an iPhone's colours and memos are kept, and our own copies come back unchanged", async () => {
  const [red, memo] = ["red-p3.heic", "memo.qta"].map((name) => readFileSync(join(AS_BROUGHT, name)));
  const film = unzipSync(readFileSync(join(AS_BROUGHT, "live-photo.zip")))["Mummy.MP4"];
  const photo = mediaFixture("sideways.jpg");
  const desktop = await startDesktop();
  const [zip, again] = ["family.zip", "again.zip"].map((name) => join(desktop.folder, name));
  const damaged = { "a.jpg": "", "b.jpg": photo.subarray(0, photo.length - 1500) };
  writeFileSync(zip, zipOf({ ...damaged, "c.jpg": photo, "f.mp4": film, "m.qta": memo, "r.heic": red }));
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  await app.openFamilyTab();
  await chooseFile(desktop, app, "Open a file…", zip);
  for (const name of Object.keys(damaged))
    await app.page.getByText(`"${name}" is damaged`).waitFor({ timeout: 60_000 });
  await app.page.getByRole("progressbar").waitFor({ state: "detached", timeout: 60_000 });

  const copyOf = async (from: App, name: string) =>
    Buffer.from(
      await from.page.evaluate(
        async (address) => [...new Uint8Array(await (await fetch(address)).arrayBuffer())],
        `media/${name}`,
      ),
    );
  const colour = await app.page.evaluate(
    async (address) => {
      const pen = new OffscreenCanvas(9, 9).getContext("2d")!;
      pen.drawImage(await createImageBitmap(await (await fetch(address)).blob()), 0, 0);
      return [...pen.getImageData(4, 4, 1, 1).data];
    },
    `media/${copyName("picture", red)}`,
  );
  [230, 32, 30].forEach((wanted, at) => expect(Math.abs(colour[at] - wanted), colour.join()).toBeLessThan(5));
  const [picture, square, sound, noise] = await Promise.all(
    [
      copyName("picture", photo),
      copyName("picture", red),
      copyName("sound", memo),
      copyName("sound", film),
    ].map((name) => copyOf(app, name)),
  );
  expect([photo, picture].map((bytes) => bytes.includes("Exif"))).toEqual([true, false]);
  expect(sound.length / 2 / CLIP_RATE).toBeCloseTo(1, 0);
  expect(noise.toString("latin1", 0, 4)).toBe("RIFF");
  await app.stop();

  writeFileSync(again, zipOf({ "a.jpg": picture, "b.webp": square, "a.wav": sound }));
  const second = await launchApp(desktop, { args: ["--activity", "toy", "--key-table", again] });
  for (const [kind, copy] of [
    ["picture", picture],
    ["picture", square],
    ["sound", sound],
  ] as const)
    expect((await copyOf(second, copyName(kind, copy))).equals(copy), copyName(kind, copy)).toBe(true);
});
