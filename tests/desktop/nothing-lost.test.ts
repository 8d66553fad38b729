/* A parent leaves, or Playpen is ended, while a photo or a voice is on its way. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp, type App } from "../support/app";
import { startDesktop } from "../support/desktop";
import { chooseFile, copiesOf, dropFiles, speakIntoMicrophone } from "../support/own-keys";
import { signal } from "../support/processes";
import { startSound } from "../support/sound";
import { plainPng, voiceFile } from "../support/tables";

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

test("the panel stays to say that a photo is damaged, though Back to play was pressed meanwhile", async () => {
  const { app, finish } = await choosePhotoSlowly("child", PHOTO.subarray(0, 40));
  await app.click("Back to play");
  await finish();
  expect(await app.page.getByRole("alert").innerText()).toContain("Mia.png");
  await app.click("Back to play");
  await app.page.locator(".panel").waitFor({ state: "detached" });
});

test("a photo that is never ready does not keep the parent from quitting", async () => {
  const { app } = await choosePhotoSlowly("child");
  await app.click("Quit");
  await app.exited;
  expect(copiesOf(app)).toEqual([]);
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

test("Quit asks about a key's photo that was not ready when it was pressed", async () => {
  const { app, finish } = await choosePhotoSlowly("key");
  await app.click("Quit");
  await finish();
  await answer(app, "Save");
  await app.exited;
  expect(app.stored("settings.json").ownKeys).toMatchObject([{ code: "KeyM", picture: copiesOf(app)[0] }]);
});

test("a draft outlasts a page crash and a shutdown, and a voice outlasts Back to play and Quit", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const [mummy, dad, voice] = ["Mummy.png", "Dad.png", "voice.wav"].map((name) => join(desktop.folder, name));
  for (const file of [mummy, dad]) writeFileSync(file, PHOTO);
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
  await answer(first, "Keep editing");
  await expect.poll(() => copiesOf(first)).toHaveLength(2);
  await first.inMain("window.webContents.forcefullyCrashRenderer()");
  const names =
    "playpen.getSnapshot().then(({ family }) => family.draft.people.map(({ word }) => word).join())";
  await expect.poll(() => first.log()).toContain("reloading");
  // A script that is sent while the page is away is never answered.
  const ask = `Promise.race([window.webContents.executeJavaScript(${JSON.stringify(names)}), new Promise((end) => setTimeout(end, 500))])`;
  await expect.poll(() => first.inMain(ask)).toBe("Mummy,Dad");
  signal(first.pid, "SIGTERM");
  await first.exited;
  expect(first.stored("settings.json").ownKeys).toBeUndefined();

  const app = await launchApp(desktop, TOY);
  await app.passGate();
  await startSpeaking(app, "Dad");
  await app.click("Quit");
  await answer(app, "Save");
  await app.exited;
  const { ownKeys } = app.stored("settings.json");
  expect(ownKeys.map(({ word }) => word)).toEqual(["Mummy", "Dad"]);
  expect(new Set(copiesOf(app))).toEqual(new Set(ownKeys.flatMap(({ picture, sound }) => [picture, sound])));
});

test("a slap on a name that has the cursor closes the panel, and leaves the name as it was", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, {
    ...TOY,
    settings: { children: [{ id: "1", name: "Ben", face: ":fox:" }] },
  });
  const name = () => app.page.evaluate("playpen.getSnapshot().then(({ child }) => child.name)");
  await app.openSection(WHO);
  await app.click(app.page.getByRole("textbox", { name: "Name" }));
  await desktop.input.press("End", "KeyO");
  await expect.poll(name).toBe("Beno");
  await app.click(app.page.getByRole("textbox", { name: "Name" }), 400);
  await desktop.input.hold(["KeyD", "KeyF", "KeyG", "KeyV", "KeyB"], 150);
  await app.page.locator(".panel").waitFor({ state: "detached" });
  expect(await name()).toBe("Beno");
});
