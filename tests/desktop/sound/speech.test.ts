import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { noteSpeech, wrapEspeak } from "../../support/espeak";
import { processesOf, sleep, until } from "../../support/processes";
import { loudestOf, peakOf, RATE, soundsIn, startSound } from "../../support/sound";

const TOY = ["--activity", "toy"];
const ROW = Array.from("QWERTYUIOP", (letter) => `Key${letter}`);

test("letters are said in the table's language, and speech does not queue behind a mash", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const said = noteSpeech(desktop);
  const ownKeys = [{ code: "KeyZ", symbol: "Z", colour: "#123456", word: "--help [[x]]" }];
  const settings = { speak: true, language: "en", keyTable: "ru", useOwnKeys: true, ownKeys };
  await launchApp(desktop, { args: TOY, settings });
  await desktop.input.press("KeyQ");
  await expect.poll(() => said().at(-1)).toBe("ru и краткое, йо-йо");

  await desktop.input.press(...ROW, ...ROW, ...ROW, ...ROW, ...ROW, "KeyM");
  await expect.poll(() => said().at(-1)).toBe("ru мягкий знак, лошадь");
  expect(said().length).toBeLessThan(5);
  await desktop.input.press("KeyZ");
  await expect.poll(() => said().at(-1)).toBe("en-US z, --help   x");
  await desktop.input.press("Digit3");
  await expect.poll(() => said().at(-1)).toBe("ru три утки");
});

test("a food's words are said to the end, although somebody eats it meanwhile", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const said = noteSpeech(desktop);
  await launchApp(desktop, { args: TOY, settings: { speak: true, wordLanguages: ["en", "es"] } });
  await desktop.input.press("KeyD");
  await expect.poll(() => said().at(-1)).toMatch(/perro$/);
  await desktop.input.press("KeyA");
  // The second word is asked for only when the first has been played whole.
  await expect.poll(() => said().at(-1)).toMatch(/manzana$/);
});

test.for([5, 100])("at volume %i, the word follows the voice, and is about as loud", async (volume) => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  await launchApp(desktop, { args: TOY, settings: { speak: true, volume } });
  const heard = await sound.record(() => desktop.input.press("KeyE").then(() => sleep(4500)));
  const [{ from }] = soundsIn(heard);
  // No voice lasts longer than a second and a half.
  const [voice, word] = [heard.subarray(0, from + RATE), heard.subarray(from + 1.7 * RATE)];
  expect(Math.abs(20 * Math.log10(loudestOf(word) / loudestOf(voice)))).toBeLessThan(6);
  expect(peakOf(heard)).toBeLessThan(0.79 * (volume / 100) ** 1.6);
});

test("in calm mode the word is softer", async () => {
  const desktop = await startDesktop();
  const sound = await startSound(desktop);
  const levels = [];
  for (const calm of ["off", "on"]) {
    const app = await launchApp(desktop, {
      args: TOY,
      settings: { speak: true, pictureSounds: false, calm },
    });
    const heard = await sound.record(() => desktop.input.press("KeyE").then(() => sleep(3000)));
    levels.push(loudestOf(heard.subarray(soundsIn(heard)[0].from + 0.6 * RATE)));
    await app.stop();
  }
  expect(levels[1] / levels[0]).toBeCloseTo(0.6, 1);
});

test("the panel waits for the voices, and names them in plain words", async () => {
  const desktop = await startDesktop();
  const signal = join(desktop.folder, "go");
  wrapEspeak(desktop, `until [ -e ${signal} ]; do sleep 0.05; done; exec $REAL "$@"`);
  const app = await launchApp(desktop, {
    settings: { speak: true, voice: "English (America)+Adam espeak-ng" },
  });
  await app.openSection("Words");
  await app.page.getByText("Letter case").waitFor();
  expect(await app.page.getByText(/install/i).count()).toBe(0);
  writeFileSync(signal, "");
  const voices = app.page.getByRole("radiogroup", { name: "Voice" });
  expect(await voices.getByRole("radio", { checked: true }).locator("..").innerText()).toBe(
    "American English",
  );
  expect(await voices.innerText()).toContain("British English");
  expect(await voices.innerText()).toContain("English (Caribbean)");
  expect(await voices.innerText()).not.toMatch(/espeak|[+_\d]/);
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("a sibling's Words has the sibling's voices and preview, while a child with Spanish words plays", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const said = noteSpeech(desktop);
  const children = [
    { id: "1", name: "Ada", face: ":owl:", age: "older", settings: { speak: true, wordLanguages: ["es"] } },
    { id: "2", name: "Ben", face: ":fox:", age: "older", settings: { speak: true } },
  ];
  const app = await launchApp(desktop, { settings: { children } });
  await app.click("Ada");
  await app.openSection("Words", "Ben");
  expect(await app.page.getByRole("radiogroup", { name: "Voice" }).innerText()).not.toMatch(/Spanish/);
  await app.choose("Voice", "British English");
  await expect.poll(() => said().at(-1)).toMatch(/^en\S* three/i);
});

test("where there is no voice, the panel says what to install", async () => {
  const desktop = await startDesktop();
  wrapEspeak(desktop, "exit 127");
  const app = await launchApp(desktop, { settings: {} });
  await app.openSection("Words");
  expect(await app.page.getByText(/install/).innerText()).toContain("espeak-ng");
});

test("Quit ends the process although the voice hangs", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const asked = join(desktop.folder, "asked");
  writeFileSync(asked, "");
  wrapEspeak(desktop, `[ "$1" = --voices ] && exec $REAL "$@"\necho yes > ${asked}; exec sleep 6`);
  const app = await launchApp(desktop, { args: TOY, settings: { speak: true } });
  await desktop.input.press("KeyQ");
  await until("the word to be asked for", () => readFileSync(asked, "utf8"));
  await app.passGate();
  await app.click("Quit");
  await expect.poll(() => app.child.exitCode).toBe(0);
  await expect.poll(() => processesOf(app.pid)).toEqual([]);
});
