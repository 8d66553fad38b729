import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, spawnApp, type App } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { mash } from "../../support/mash";
import { start, until } from "../../support/processes";
import { SHORTCUTS } from "../../support/window-managers";

const LOCK_ONLY = { args: ["--lock-only"] };
const FILM = ["#ff0000", "#0000ff"];

/** A window that fills the desktop, keeps changing colour, and writes down each key, click and turn of the wheel. */
async function playFilm(desktop: Desktop, geometry = "200x60+0+0") {
  const frames = FILM.map((colour) => `printf '\\033]11;${colour}\\007'; sleep 0.3;`).join(" ");
  const heard = join(desktop.folder, "film.txt");
  const script = `stty raw -echo; printf '\\033[?1000h'; while :; do ${frames} done & exec cat > ${heard}`;
  start("xterm", ["-T", "film", "-geometry", geometry, "-e", "sh", "-c", script], { env: desktop.env });
  await expectFilmPlays(desktop, 300);
  return () => readFileSync(heard, "latin1");
}

async function expectFilmPlays({ screen }: Desktop, x: number, y = 300) {
  for (const colour of FILM) await until(`the film to show ${colour}`, () => screen.pixel(x, y) === colour);
}

const untilStrip = (app: App) =>
  app.page.waitForFunction(() => innerHeight === 72 && screenY === screen.height - 72 && document.hasFocus());

test.for(["openbox", "xfwm4 with its compositor"] as const)(
  "under %s a film stays visible and live, gets nothing, and has it all back after the gate",
  async (manager) => {
    const desktop = await startDesktop({ manager });
    const { input, run } = desktop;
    const heard = await playFilm(desktop);
    const app = await launchApp(desktop, LOCK_ONLY);
    await untilStrip(app);
    await input.press("KeyC");
    await app.page.locator(".runner .toy-picture").waitFor();
    expect(await app.accessibilityProblems()).toEqual([]);
    await input.press(...SHORTCUTS.map(({ keys }) => keys));
    await mash(desktop, 1, 120);
    await expectFilmPlays(desktop, 300, 500);
    expect([heard(), desktop.takeFiredShortcuts()]).toEqual(["", []]);
    // Xvfb has no touch screen. A touch goes to the topmost window, which is the one that draws nothing.
    const topmost = () => /children:\n(.*)/.exec(run("xwininfo", "-root", "-children"))![1];
    await expect.poll(topmost).toContain("32767x32767+0+0");

    await app.openGate();
    await app.page.waitForFunction(() => innerHeight === 200 && screenY === screen.height - 200);
    await expectFilmPlays(desktop, 300);
    for (const digit of await app.gateAnswer()) await app.click(String(digit));
    await untilStrip(app);
    expect(await app.accessibilityProblems()).toEqual([]);
    await app.click("Settings and Quit");
    await app.page.waitForFunction(() => innerHeight === screen.height && screenY === 0);
    await app.click("Lock");
    expect(await app.page.locator(".blocked").innerText()).toContain("Clicks, the wheel and touches");
    expect(await app.page.locator(".open").innerText()).toContain("Gamepads");
    await app.click("Quit");
    expect([await app.exited, heard()]).toEqual([0, ""]);
    await expectFilmPlays(desktop, 300, 580);
    await input.click(300, 300);
    await expect.poll(heard).toContain("\u001b[M");
  },
);

test("it starts from the welcome, the panel and a second start, outlasts a palm and a crash, and ends in play", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const heard = await playFilm(desktop);
  const app = await launchApp(desktop);
  await app.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await app.click("Lock only, for a call");
  await untilStrip(app);
  await expectFilmPlays(desktop, 300);

  await app.passGate();
  await input.hold(["KeyF", "KeyG", "KeyH", "KeyV"], 50);
  await untilStrip(app);
  await app.passGate();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyQ");
  await spawnApp(desktop, LOCK_ONLY).exited;
  await untilStrip(app);
  await app.passGate();
  await app.click("Back to play");
  await app.passGate();
  await app.click("Lock only");
  await untilStrip(app);

  await app.openGate();
  await app.inMain("window.webContents.forcefullyCrashRenderer()");
  await until("the crash", () => app.log().includes("The page is gone"));
  await input.press("KeyA", "AltLeft+Tab");
  await input.click(300, 300);
  await expectFilmPlays(desktop, 300, 500);
  expect([heard(), desktop.takeFiredShortcuts()]).toEqual(["", []]);
  expect(app.log().match(/-> \w+/g)).toEqual(["-> acquiring", "-> locked"]);
});

test("the call stays in sight: the strip shrinks to the padlock, unlocks, and locks again", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const heard = await playFilm(desktop);
  const app = await launchApp(desktop, LOCK_ONLY);
  await app.page.waitForFunction(() => innerWidth === 72 && screenX === screen.width - 72);
  await expectFilmPlays(desktop, 300, 580);
  await input.click(300, 300, 3300);
  expect([await app.page.locator(".gate").count(), heard()]).toEqual([0, ""]);
  await app.page.waitForFunction(() => innerWidth === 72);
  await input.click(990, 564, 3300);
  await app.page.waitForFunction(() => innerHeight === 200);
  await input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));

  // A lone Enter does not unlock, and a slap puts the buttons away.
  await app.button("Unlock").focus();
  await input.press("Space");
  await input.hold(["KeyF", "KeyG", "KeyH", "KeyV"], 50);
  await app.page.locator(".strip-choices").waitFor({ state: "detached" });
  expect(app.log()).not.toContain("released");

  await app.answerGate();
  await expectFilmPlays(desktop, 300, 500);
  await app.click("Unlock");
  await app.page.waitForFunction(() => innerWidth < 300);
  await until("the keyboard", () => input.isKeyboardFree());
  await input.click(300, 300);
  await expect.poll(heard).toContain("\u001b[M");
  await app.click("Lock again");
  await app.untilLock("locked");
  await untilStrip(app);
  const before = heard();
  await input.press("KeyA");
  await app.page.locator(".runner").waitFor();
  expect(heard()).toBe(before);
});

test("a second monitor stays visible too, and gets nothing", async () => {
  const desktop = await startDesktop({ size: "1600x600" });
  desktop.run("xrandr", "--setmonitor", "*left", "800/211x600/158+0+0", "screen");
  desktop.run("xrandr", "--setmonitor", "right", "800/211x600/158+800+0", "none");
  const heard = await playFilm(desktop, "260x44+0+0");
  const app = spawnApp(desktop, LOCK_ONLY);
  await app.untilLock("locked");
  await mash(desktop, 2, 80);
  for (const x of [300, 1200]) await expectFilmPlays(desktop, x);
  expect(heard()).toBe("");
  expect(app.output()).toContain("To get out of Playpen");
});
