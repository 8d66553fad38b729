import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop, type Desktop } from "../support/desktop";
import { sleep, start, until } from "../support/processes";
import { loudestOf, peakOf, pitchOf, RATE, startSound, strengthAt } from "../support/sound";

const PALM = [
  "KeyQ",
  "KeyW",
  "KeyE",
  "KeyR",
  "KeyA",
  "KeyS",
  "KeyD",
  "KeyF",
  "KeyZ",
  "KeyX",
  "KeyC",
  "KeyV",
  "Digit1",
  "Digit2",
];

async function startToy(settings = {}, args: string[] = [], isPluggedIn = true) {
  const desktop = await startDesktop();
  const sound = await startSound(desktop, { isPluggedIn });
  const app = await launchApp(desktop, { args: ["--activity", "toy", ...args], settings });
  await expectToyAnswers(desktop, "KeyM");
  await sleep(1000);
  return { desktop, sound, app, hear: (chord: string) => sound.record(() => desktop.input.press(chord)) };
}

test("keys sound their piano notes, with harmonics that a small speaker can play", async () => {
  const { hear } = await startToy();
  for (const [code, hertz] of [
    ["Backquote", 110],
    ["KeyQ", 246.9],
    ["KeyA", 523.3],
    ["Slash", 1661.2],
  ] as const) {
    expect(pitchOf(await hear(code)) / hertz, code).toBeCloseTo(1, 2);
  }
  const low = await hear("Backquote");
  expect(strengthAt(low, 440) / strengthAt(low, 110)).toBeGreaterThan(0.3);
});

test("a note starts low, is short, and neither starts nor ends with a click", async () => {
  const { hear } = await startToy();
  // A busy machine can drop a buffer, which is a click but not ours; a click of ours is in every take.
  const takes = [await hear("KeyQ"), await hear("KeyQ"), await hear("KeyQ")];
  const steepest = (note: Float32Array) =>
    peakOf(note.map((sample, at) => sample - (note[at - 1] ?? 0))) / peakOf(note);
  const [note] = takes.sort((first, second) => steepest(first) - steepest(second));
  const peak = peakOf(note);
  const audible = (sample: number) => Math.abs(sample) > peak / 100;
  const lengthS = (note.findLastIndex(audible) - note.findIndex(audible)) / RATE;
  expect(peak).toBeGreaterThan(0.03);
  expect(peak).toBeLessThan(0.2);
  expect(lengthS).toBeGreaterThan(0.1);
  expect(lengthS).toBeLessThan(0.5);
  expect(steepest(note)).toBeLessThan(0.25);
});

test("at full volume a palm neither clips nor is much louder than one key", async () => {
  const { hear, sound, desktop } = await startToy({ volume: 100 });
  const one = await hear("KeyA");
  const palms = await sound.record(async () => {
    for (let slap = 0; slap < 12; slap++) await desktop.input.hold(PALM, 40);
  });
  expect(peakOf(palms)).toBeLessThan(0.85);
  expect(20 * Math.log10(loudestOf(palms) / loudestOf(one))).toBeLessThan(4);
});

test("volume, scale and mute take effect at once", async () => {
  const { hear, sound, app, desktop } = await startToy();
  const before = peakOf(await hear("KeyQ"));
  await app.openTab("Sound");
  expect(peakOf(await sound.record(() => app.click("Play a sample")))).toBeGreaterThan(0.03);
  await app.page.getByRole("slider").focus();
  await desktop.input.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await app.choose("Notes", "Pentatonic");
  await app.click("Back to play");
  await sleep(700);
  const after = await hear("Digit1");
  expect(peakOf(after)).toBeLessThan(before * 0.6);
  expect(pitchOf(after) / 130.8).toBeCloseTo(1, 2);

  await app.openTab("Sound");
  await app.click(app.page.getByRole("switch", { name: "Mute" }));
  await app.click("Back to play");
  expect(peakOf(await hear("KeyQ"))).toBe(0);
});

test("--mute is silent, and is not saved", async () => {
  const { hear, app } = await startToy({}, ["--mute"]);
  const recording = await hear("KeyA");
  expect(recording.length).toBeGreaterThan(RATE / 2);
  expect(peakOf(recording)).toBe(0);
  await app.openTab("Play");
  await app.choose("Calm mode", "On");
  await expect.poll(() => app.stored("settings.json")).toMatchObject({ calm: "on", muted: false });
});

test("the toy goes on without a device, and sound comes with one, each time", async () => {
  const { hear, sound, desktop } = await startToy({}, [], false);
  for (let round = 0; round < 2; round++) {
    await expectToyAnswers(desktop, "KeyW");
    await sound.plugIn();
    await expect.poll(async () => peakOf(await hear("KeyA")), { timeout: 20_000 }).toBeGreaterThan(0.03);
    sound.unplug();
    await expectToyAnswers(desktop, "KeyE");
  }
});

test("sound wakes again after a long silence", async () => {
  const { hear } = await startToy();
  await sleep(9000);
  expect(peakOf(await hear("KeyA"))).toBeGreaterThan(0.03);
});

test("the goodnight screen is quiet and locked until the parent passes the gate", async () => {
  const { hear, app, desktop } = await startToy({ timerMinutes: 5 });
  const skip = (minutes: number) =>
    app.inMain(
      `const now = performance.now.bind(performance); performance.now = () => now() + ${minutes * 60_000}`,
    );
  await skip(4);
  await sleep(1500);
  await expectToyAnswers(desktop, "KeyQ");
  await skip(1);
  await app.page.getByText("Good night").waitFor();
  await sleep(3200);
  expect(peakOf(await hear("KeyA"))).toBe(0);
  expect(desktop.input.isKeyboardFree()).toBe(false);
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.passGate();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyW");
});

/** The real speech service, with a voice that writes down what it is asked to say and takes a second over it. */
async function startSpeech(desktop: Desktop) {
  const folder = join(desktop.folder, "speech");
  const [said, socket] = ["said.txt", "socket"].map((name) => join(folder, name));
  mkdirSync(join(folder, "modules"), { recursive: true });
  writeFileSync(said, "");
  writeFileSync(
    join(folder, "speechd.conf"),
    `AudioOutputMethod "pulse"\nAddModule "scribe" "sd_generic" "${folder}/modules/scribe.conf"\nDefaultModule scribe\n`,
  );
  writeFileSync(
    join(folder, "modules/scribe.conf"),
    `GenericExecuteSynth "echo $VOICE \\'$DATA\\' >> ${said}; sleep 1"\nGenericLanguage "en" "en" "utf-8"\nGenericLanguage "ru" "ru" "utf-8"\nGenericDefaultCharset "utf-8"\nAddVoice "en" "MALE1" "english"\nAddVoice "ru" "MALE1" "russian"\n`,
  );
  start(
    "speech-dispatcher",
    ["--run-single", "--timeout", "0", "--config-dir", folder, "--socket-path", socket],
    { env: { ...desktop.env, LANG: "C.UTF-8" } },
  );
  await until("the speech service", () => existsSync(socket));
  desktop.env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
  return () => readFileSync(said, "utf8").trim().split("\n");
}

test("letters are said in the table's language, and speech does not queue behind a mash", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const said = await startSpeech(desktop);
  const app = await launchApp(desktop, {
    args: ["--activity", "toy"],
    settings: { speak: true, language: "en", keyTable: "ru" },
  });
  await app.openTab("Sound");
  await app.page.getByText("has no voice").waitFor({ state: "detached" });
  await app.click("Back to play");
  await desktop.input.press("KeyQ");
  await expect.poll(() => said().at(-1)).toBe("russian й");

  await desktop.input.press(...PALM, ...PALM, ...PALM, ...PALM, "KeyM");
  await expect.poll(() => said().at(-1)).toBe("russian ь");
  expect(said().length).toBeLessThan(PALM.length);
});

test("where there is no voice, the option says so", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, {
    settings: {},
    env: { SPEECHD_ADDRESS: `unix_socket:${desktop.folder}/nothing`, SPEECHD_CMD: "/bin/false" },
  });
  await app.openTab("Sound");
  await sleep(1500);
  expect(await app.page.getByText("has no voice").count()).toBe(1);
});
