import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { copyOfApp, launchApp, spawnApp } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { processesOf, ROOT, signal, sleep, until } from "../../support/processes";
import { screenLocksIn, untilNothingWaitsForExit } from "../../support/screen-locker";

const TOY = { args: ["--activity", "toy"] };
const LAUNCHER = [process.execPath, join(ROOT, "dist/launcher.cjs")];

/** Presses the key until the toy answers, since a page that is still loading hears nothing. */
async function untilToyAnswers(desktop: Desktop, code: string) {
  await until(`the toy to answer ${code}`, () =>
    desktop.input.press(code).then(() => backgroundOf(desktop) === EN[code].colour),
  );
}

test.for([
  ["crashes", "window.webContents.forcefullyCrashRenderer()"],
  ["hangs", "void window.webContents.executeJavaScript('for (;;);')"],
  ["is frozen", "process.kill(window.webContents.getOSProcessId(), 'SIGSTOP')"],
])("when the page %s, the lock stays and the activity comes back", async ([, fault]) => {
  const desktop = await startDesktop();
  const witness = await desktop.openWitness();
  const app = await launchApp(desktop, { settings: {} });
  await expectToyAnswers(desktop, "KeyQ");
  await app.inMain(fault);
  await until("the fault to be noticed", async () => {
    await desktop.input.press("KeyQ", "AltLeft+Tab");
    return app.log().includes("The page is gone");
  });
  // At home an arrow would only move the focus.
  await untilToyAnswers(desktop, "ArrowUp");
  expect(app.log().match(/-> \w+/g)).toEqual(["-> acquiring", "-> locked"]);
  expect([witness.typed(), desktop.takeFiredShortcuts()]).toEqual(["", []]);
});

test.for([
  ["with uiohook", ["koffi", "uiohook-napi"], "through uiohook"],
  ["without uiohook", ["koffi"], "Doing without uiohook"],
  ["with uiohook alone", ["uiohook-napi"], "through uiohook"],
] as const)("when the page keeps failing, the chord quits, %s", async ([, modules, logged]) => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { ...TOY, command: copyOfApp(desktop, [...modules]) });
  await app.inMain(
    "const page = window.webContents; page.on('did-start-navigation', () => setTimeout(() => page.forcefullyCrashRenderer(), 100)); page.forcefullyCrashRenderer()",
  );
  await until("the rescue", () => app.log().includes(logged));
  await desktop.input.hold(["KeyA", "ControlLeft", "AltLeft", "KeyP"], 2500);
  expect(app.child.exitCode).toBeNull();
  await desktop.input.hold(["ControlLeft", "AltLeft", "KeyP"], 2600);
  expect(await app.exited).toBe(0);
  expect(desktop.input.isKeyboardFree()).toBe(true);
  await untilNothingWaitsForExit(desktop);
  expect(screenLocksIn(desktop.folder)).toEqual([]);
});

test("when main hangs the keyboard is released, and it is taken again when main recovers", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.inMain(
    "void setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 8000), 100)",
  );
  await sleep(2000);
  expect(desktop.input.isKeyboardFree()).toBe(false);
  await until("the keyboard to be free", () => desktop.input.isKeyboardFree());
  // The hang is logged a moment before the loss of the lock is, so the last phase alone may be the old one.
  await until("the lock to be taken again", () => /Main hung[^]*-> locked/.test(app.log()));
  expect(desktop.input.isKeyboardFree()).toBe(false);
  await untilToyAnswers(desktop, "KeyA");
  expect(app.log()).not.toContain("The page is gone");
});

test.for([
  { ending: "kill -9", end: (app) => signal(app.pid, "SIGKILL"), code: "SIGKILL", locks: true },
  { ending: "SIGTERM", end: (app) => signal(app.pid, "SIGTERM"), code: 0 },
  {
    ending: "an uncaught error",
    end: (app) => app.inMain("void setTimeout(() => { throw new Error('on purpose') }, 100)"),
    code: 1,
    locks: true,
  },
  {
    ending: "a system shutdown",
    end: (app) => app.inMain("void setTimeout(() => electron.powerMonitor.emit('shutdown', {}), 100)"),
    code: 0,
  },
  { ending: "Ctrl-C in the launcher", command: LAUNCHER, end: (app) => signal(-app.pid, "SIGINT"), code: 0 },
  { ending: "SIGTERM to the launcher", command: LAUNCHER, end: (app) => signal(app.pid, "SIGTERM"), code: 0 },
  {
    ending: "kill -9 of the launcher",
    command: LAUNCHER,
    end: (app) => signal(app.pid, "SIGKILL"),
    code: "SIGKILL",
    locks: true,
  },
])(
  "$ending leaves a working keyboard and no stray process, and only a crash locks the screen",
  async ({ command, end, code, locks }) => {
    const desktop = await startDesktop();
    const witness = await desktop.openWitness();
    const app = await launchApp(desktop, {
      ...TOY,
      command,
      env: { ELECTRON_OVERRIDE_DIST_PATH: process.env.ELECTRON_OVERRIDE_DIST_PATH },
    });
    await expectToyAnswers(desktop, "KeyQ");
    await Promise.resolve(end(app));
    expect(await app.exited).toBe(code);
    await expect.poll(() => processesOf(app.pid)).toEqual([]);
    desktop.run("xdotool", "windowactivate", "--sync", witness.id);
    await desktop.input.press("KeyA");
    await expect.poll(witness.typed).toBe("a");
    await untilNothingWaitsForExit(desktop);
    expect(screenLocksIn(desktop.folder)).toEqual(locks ? ["lock-session"] : []);
  },
);

test.for([
  ["in the welcome", {}, []],
  ["in a window", { args: [...TOY.args, "--windowed"] }, []],
  ["after Hide", TOY, ["Hide"]],
  ["after Unlock", { args: ["--lock-only"] }, ["Unlock"]],
  ["after Quit", TOY, ["Quit"]],
] as const)("a crash %s leaves the parent their desktop", async ([, options, buttons]) => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, options);
  for (const button of buttons) {
    await app.answerGate();
    await app.click(button);
    await until("the keyboard", () => desktop.input.isKeyboardFree());
  }
  signal(app.pid, "SIGKILL");
  await app.exited;
  await untilNothingWaitsForExit(desktop);
  expect(screenLocksIn(desktop.folder)).toEqual([]);
});

test("there is one copy for each data folder, even if nothing can be written there or to the temporary folder", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop, TOY);
  // No file can be made under a file, which stands in for a full disk even for root.
  const profile = join(first.dataFolder, "chromium");
  renameSync(profile, `${profile}.moved`);
  writeFileSync(profile, "");
  const link = join(desktop.folder, "link");
  symlinkSync(first.dataFolder, link);
  const second = spawnApp(desktop, { dataFolder: link, env: { TMPDIR: profile } });
  expect([await second.exited, second.output()]).toEqual([0, expect.stringContaining("already running")]);
  await expectToyAnswers(desktop, "KeyA");
});

test("while another program holds the keyboard, the app says so and keeps trying", async () => {
  const desktop = await startDesktop();
  expect(desktop.input.grab()).toBe(true);
  const app = await launchApp(desktop, TOY);
  await app.page.getByText("another program is holding the keyboard").waitFor();
  expect(await app.page.locator(".toy").count()).toBe(0);
  expect(await app.accessibilityProblems()).toEqual([]);
  desktop.input.ungrab();
  await app.page.locator(".toy").waitFor();
  await untilToyAnswers(desktop, "KeyA");
  expect(desktop.input.isKeyboardFree()).toBe(false);
});

test("a lock that cannot be had is announced before play, and never shown as held", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { ...TOY, command: copyOfApp(desktop, []) });
  await app.page.getByText("Cannot find module 'koffi'").waitFor();
  expect(await app.page.locator(".toy").count()).toBe(0);
  await app.click("Play without the lock");
  await expectToyAnswers(desktop, "KeyA");
  await app.page.getByText("cannot be locked").waitFor();
  await app.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await app.click("Lock");
  expect(await app.page.getByText("Blocked now").count()).toBe(0);
});

test("a slow page under a flood of keys is not taken for a hung one", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  await expectToyAnswers(desktop, "KeyA");
  await app.page.evaluate(() =>
    addEventListener("keydown", () => {
      for (const endMs = performance.now() + 100; performance.now() < endMs;);
    }),
  );
  for (let index = 0; index < 80; index++) await desktop.input.press(index % 2 ? "KeyS" : "KeyD");
  await desktop.input.press("KeyM");
  await expect.poll(() => backgroundOf(desktop), { timeout: 30_000 }).toBe(EN.KeyM.colour);
  expect(app.log()).not.toContain("does not answer");
});
