/* A parent leaves, or Playpen is ended, while a photo or a voice is on its way. */
import { mkdirSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { untilDialog } from "../../support/file-dialog";
import { chooseFile, copiesOf, dropFiles, speakIntoMicrophone } from "../../support/own-keys";
import { THREE_CHILDREN } from "../../support/children";
import { ROOT, signal, sleep, until } from "../../support/processes";
import { startSound } from "../../support/sound";
import { plainPng, voiceFile } from "../../support/tables";

const TOY = { args: ["--activity", "toy"] };
const WHO = "Name and age";
const PHOTO = plainPng("#20c060", 300, 200);
const answer = (app: App, name: string) =>
  app.click(app.page.getByRole("alertdialog").getByRole("button", { name }));

/** A photo is chosen on a computer so slow that our copy is not made until `finish`. */
async function choosePhotoSlowly(whose: "child" | "key", bytes: Uint8Array = PHOTO) {
  const desktop = await startDesktop();
  const photo = join(desktop.folder, "Mia.png");
  writeFileSync(photo, bytes);
  const app = await launchApp(desktop, TOY);
  await app.inMain(`
    const mayConvert = new Promise((resolve) => (globalThis.letConvert = resolve));
    void electron.app.once("web-contents-created", (_, page) => {
      const run = page.executeJavaScript.bind(page);
      page.executeJavaScript = (script) => mayConvert.then(() => run(script));
    })`);
  await (whose === "child" ? app.openSection(WHO) : app.openFamilyTab());
  await chooseFile(desktop, app, whose === "child" ? "Photo…" : "Add photos…", photo);
  await app.page.getByRole("progressbar").waitFor();
  return { desktop, app, finish: () => app.inMain("letConvert()") };
}

test("a damaged photo is told of when the parent comes back", async () => {
  const { app, finish } = await choosePhotoSlowly("key", PHOTO.subarray(0, 40));
  await app.click("Back to play");
  await finish();
  await app.passGate();
  expect(await app.page.getByRole("alert").innerText()).toContain("Mia.png");
});

test("Quit says how many photos are unread and offers to wait, and one that is never ready does not stop it", async () => {
  const { app } = await choosePhotoSlowly("key");
  expect(await app.button("Save to a file…").getAttribute("aria-disabled")).toBe("true");
  await app.click("Quit");
  expect(await app.page.getByRole("alertdialog").innerText()).toContain("not read yet: 1");
  await answer(app, "Wait");
  await app.click("Quit");
  await answer(app, "Quit");
  expect([await app.exited, copiesOf(app)]).toEqual([0, []]);
});

test("a child's photo is kept though a slap closes the panel before it is ready, and is framed later", async () => {
  const { desktop, app, finish } = await choosePhotoSlowly("child");
  const child = () => app.stored("settings.json").children?.[0];
  await desktop.input.hold(["KeyF", "KeyG", "KeyH", "KeyV", "KeyB"], 150);
  await app.page.locator(".panel").waitFor({ state: "detached" });
  await finish();
  await expect.poll(child).toMatchObject({ face: expect.stringMatching(/\.(jpg|webp)$/) });
  expect(copiesOf(app)).toEqual([child().face]);

  await app.openSection(WHO);
  await app.click("Zoom");
  await app.page.waitForFunction(
    () => document.querySelector<HTMLCanvasElement>(".framer canvas")!.width !== 300,
  );
  await desktop.input.press("Tab", "ArrowLeft");
  await expect.poll(() => child().framing).toEqual({ x: 0.533, y: 0.5, zoom: 1.5 });
  expect(await app.accessibilityProblems()).toEqual([]);
});

test("when the decoder's process dies in the middle of an import, every photo still comes in", async () => {
  const desktop = await startDesktop();
  const names = ["Ann", "Ben", "Cem", "Dad", "Eva", "Flo"];
  const files = names.map((name) => join(desktop.folder, `${name}.jpg`));
  const app = await launchApp(desktop, TOY);
  for (const [index, file] of files.entries()) {
    const base64 = await app.page.evaluate<string>(`(async () => {
      const pen = new OffscreenCanvas(300, 200).getContext("2d");
      pen.fillStyle = "hsl(${60 * index} 80% 50%)";
      pen.fillRect(0, 0, 300, 200);
      return (await (await pen.canvas.convertToBlob({ type: "image/jpeg" })).bytes()).toBase64();
    })()`);
    writeFileSync(file, base64, "base64");
  }
  await app.inMain(`
    void electron.app.once("web-contents-created", (_, page) => {
      const run = page.executeJavaScript.bind(page);
      let jobs = 0;
      page.executeJavaScript = (script) => {
        if (++jobs === 3) process.kill(page.getOSProcessId(), "SIGKILL");
        return run(script);
      };
    })`);
  await app.openFamilyTab();
  await dropFiles(app, files);
  const people = () => app.stored("settings.json").people ?? [];
  await expect
    .poll(
      () =>
        people()
          .map(({ word }) => word)
          .sort(),
      { timeout: 30_000 },
    )
    .toEqual(names);
  expect(new Set(copiesOf(app))).toEqual(new Set(people().map(({ picture }) => picture)));
  expect([app.log(), await app.page.getByRole("alert").count()]).toEqual([
    expect.stringContaining("could not be converted"),
    0,
  ]);
});

test("photos outlast kill -9, and a voice outlasts Back to play and Quit", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const [mummy, dad, voice] = ["Mummy.png", "Dad.png", "voice.wav"].map((name) => join(desktop.folder, name));
  writeFileSync(mummy, PHOTO);
  writeFileSync(dad, plainPng("#2060c0"));
  writeFileSync(voice, voiceFile(700, 0.05, 0.5));
  speakIntoMicrophone(desktop, voice);
  async function startSpeaking(app: App, name: string) {
    await app.click(app.page.getByRole("listitem", { name }).getByRole("button", { name: "Record a voice" }));
    await app.page.waitForFunction(() => (document.querySelector("meter")?.value ?? 0) > 0.3);
    await app.page
      .getByRole("timer")
      .getByText(/[1-4] sec/)
      .waitFor();
  }

  const first = await launchApp(desktop, TOY);
  await first.openFamilyTab();
  await dropFiles(first, [mummy, dad]);
  await startSpeaking(first, "Mummy");
  await first.click("Back to play");
  await expect.poll(() => first.stored("settings.json").people?.filter(({ sound }) => sound)).toHaveLength(1);
  signal(first.pid, "SIGKILL");
  await first.exited;

  const app = await launchApp(desktop, TOY);
  await app.openFamilyTab();
  await startSpeaking(app, "Dad");
  await app.click("Quit");
  await app.exited;
  const { people } = app.stored("settings.json");
  expect(people.map(({ word }) => word).sort()).toEqual(["Dad", "Mummy"]);
  expect(new Set(copiesOf(app))).toEqual(new Set(people.flatMap(({ picture, sound }) => [picture, sound])));
});

const MUMMY = { code: "KeyM", symbol: "M", colour: "#ff0000", word: "Mummy", picture: ":cat:" };

test("a baby's keys neither raise the volume, nor move Mummy, nor remove a child", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const children = THREE_CHILDREN.slice(0, 2);
  const app = await launchApp(desktop, {
    ...TOY,
    settings: { children, volume: 50, ownKeys: [MUMMY], useOwnKeys: true },
  });
  const untilClosed = () =>
    app.page
      .locator(".panel")
      .waitFor({ state: "detached" })
      .then(() => app.settle());
  const settings = () =>
    app.page.evaluate<{ volume; people; children }>(
      "playpen.ask('getSnapshot').then((now) => now.familySettings)",
    );
  async function slap(...codes: string[]) {
    for (const code of codes) await sleep(15).then(() => input.down(code));
    await untilClosed();
    input.up(...codes);
  }
  const slider = app.page.getByRole("slider");
  await app.passGate();
  await app.click(slider);
  await slap("PageDown", "End", "Delete", "Insert");
  await app.passGate();
  await app.click(slider);
  await input.press(...Array(10).fill("ArrowUp"));
  await untilClosed();
  expect((await settings()).volume).toBe(50);
  await app.passGate();
  await app.button("Mute").focus();
  await input.press("Tab", "ArrowUp", "ArrowUp");
  await expect.poll(async () => (await settings()).volume).toBe(60);

  await app.openFamilyTab();
  await app.click("Key M");
  await app.page.locator(".keyboard").waitFor();
  await slap("KeyF", "KeyG", "KeyH", "KeyV");
  expect((await settings()).people).toMatchObject([{ code: "KeyM" }]);

  await app.openSection(WHO, "Ben");
  await app.click("Remove");
  await app.page.getByRole("alertdialog").waitFor();
  await slap("Tab", "Enter", "KeyQ", "KeyW");
  expect(await settings()).toMatchObject({ children, volume: 60 });
});

test("Undo says what it would undo, and a removed child comes back after kill -9 with their paintings", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const paintings = join(desktop.folder, "data/paintings/2");
  mkdirSync(paintings, { recursive: true });
  const first = await launchApp(desktop, { ...TOY, settings: { children: THREE_CHILDREN } });
  const names = (app: App) =>
    app
      .stored("settings.json")
      .children.map(({ name }) => name)
      .join();
  await first.passGate();
  await first.click(first.page.getByRole("group", { name: "Mia" }).getByRole("textbox"));
  await input.press("End", "KeyM", "KeyI");
  await first.click("Undo: name (Miami)");
  await expect.poll(() => names(first)).toBe("Mia,Ben,Ada");
  await first.click("Redo: name (Miami)");
  await expect.poll(() => names(first)).toBe("Miami,Ben,Ada");
  await input.press("ControlLeft+KeyZ");
  await expect.poll(() => names(first)).toBe("Mia,Ben,Ada");

  await first.openSection(WHO, "Ben");
  await first.click("Remove");
  await answer(first, "Remove");
  await expect.poll(() => names(first)).toBe("Mia,Ada");
  signal(first.pid, "SIGKILL");
  await first.exited;

  const app = await launchApp(desktop, TOY);
  await app.openTab("Recently removed (1)");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click("Bring back");
  await expect.poll(() => [names(app), existsSync(paintings)]).toEqual(["Mia,Ada,Ben", true]);
  await app.click("Undo: bringing back (Ben)");
  await app.click("Delete now");
  await answer(app, "Delete now");
  await expect.poll(() => existsSync(paintings)).toBe(false);
});

test("a voice note that is dropped on somebody is theirs, and elsewhere the panel asks whose", async () => {
  const desktop = await startDesktop();
  const [note, memo] = ["PTT-20261201-WA0001.opus", "memo.qta"].map((name) =>
    join(ROOT, "tests/fixtures/as-brought", name),
  );
  const app = await launchApp(desktop, { ...TOY, settings: { ownKeys: [MUMMY], useOwnKeys: true } });
  const people = () => app.stored("settings.json").people;
  await app.passGate();
  await dropFiles(app, [note]);
  await app.click(
    app.page.getByRole("group", { name: "Whose voice is this?" }).getByRole("button", { name: "Mummy" }),
  );
  await expect.poll(people).toMatchObject([{ word: "Mummy", sound: expect.any(String) }]);
  const [{ sound }] = people();
  const { x, y } = (await app.page.getByRole("listitem", { name: "Mummy" }).boundingBox())!;
  await dropFiles(app, [memo], x + 30, y + 30);
  await expect.poll(people).toMatchObject([{ word: "Mummy", sound: expect.not.stringContaining(sound) }]);
});

test.for([
  { bin: "gio", newer: "playpen-keys.tsv", older: ".local/share/Trash/files/playpen-keys.tsv" },
  // This program is not installed.
  { bin: "gvfs-trash", newer: "playpen-keys 2.tsv", older: "playpen-keys.tsv" },
])("a file that is saved over is found at $older", async ({ bin, newer, older }) => {
  const desktop = await startDesktop();
  const settings = { ownKeys: [{ code: "KeyM", symbol: "M", colour: "#123456" }], useOwnKeys: true };
  const app = await launchApp(desktop, { ...TOY, settings, env: { ELECTRON_TRASH: bin } });
  await app.openFamilyTab();
  await app.click("Save to a file…");
  await untilDialog(desktop, "Save to a file…");
  // The name that is offered was free until now.
  writeFileSync(join(desktop.folder, "playpen-keys.tsv"), "an older table");
  let turn = 0;
  await until("the dialog to close", async () => {
    // Save, and then Replace if it asks.
    await desktop.input.press(turn++ % 2 ? "AltLeft+KeyR" : "AltLeft+KeyS");
    return until("the lock", () => app.lockPhase() !== "released", 3000).catch(() => false);
  });
  expect(await app.page.getByText("Saved to").innerText()).toContain(newer);
  const [saved, kept] = [newer, older].map((name) => readFileSync(join(desktop.folder, name), "utf8"));
  expect([saved.includes("#123456"), kept]).toEqual([true, "an older table"]);
});
