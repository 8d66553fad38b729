/* The lock is released for a file dialog, and the parent may be called away from it. */
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, spawnApp, type App } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import {
  DIALOG_OWNERS,
  giveDialogsTo,
  SLAP,
  slapDialog,
  untilDialog,
  windowCalled,
} from "../../support/file-dialog";
import { processesOf, signal, sleep, until } from "../../support/processes";
import { screenLocksIn } from "../../support/screen-locker";
import { STRINGS } from "../../support/strings";

const TOY = { args: ["--activity", "toy"] };
const TITLE = STRINGS.en.keys.addPhotos;

async function openDialog(desktop: Desktop, app: App) {
  await app.openFamilyTab();
  await app.click(TITLE);
  const dialog = await untilDialog(desktop, TITLE);
  expect(app.lockPhase()).toBe("released");
  return dialog;
}

async function expectLockedPlay(desktop: Desktop, app: App, code: string) {
  await app.untilLock("locked");
  await until("the dialog to close", () => !windowCalled(desktop, TITLE));
  await app.page.locator(".panel").waitFor({ state: "detached" });
  await desktop.input.press("AltLeft+Tab", "MetaLeft+KeyD");
  expect([desktop.input.isKeyboardFree(), desktop.takeFiredShortcuts()]).toEqual([false, []]);
  await expectToyAnswers(desktop, code);
}

test.for(DIALOG_OWNERS)(
  "a slap, two minutes, a second start and a crash each close the dialog of %s, and typing does not",
  async (owner) => {
    const desktop = await startDesktop();
    const { input } = desktop;
    await giveDialogsTo(owner, desktop);
    const app = await launchApp(desktop, TOY);
    const { program } = await openDialog(desktop, app);
    expect(program.includes("xdg-desktop-portal")).toBe(owner === "the portal");
    await input.press("ControlLeft+KeyL", "KeyE+KeyR", "ShiftLeft+KeyA");
    await app.skipTime(60_000);
    expect([app.lockPhase(), windowCalled(desktop, TITLE)]).toEqual(["released", expect.any(String)]);
    await slapDialog(desktop, TITLE, () => app.lockPhase() === "locked");
    await expectLockedPlay(desktop, app, "KeyA");

    await openDialog(desktop, app);
    await input.press("Escape");
    await app.untilLock("locked");
    await sleep(500);
    expect(await app.page.locator(".panel").count()).toBe(1);
    const { id } = await openDialog(desktop, app);
    desktop.run("xdotool", "windowminimize", "--sync", id);
    await sleep(700);
    await app.click("About");
    await app.untilLock("locked");
    await until("a click on the panel to close the dialog", () => !windowCalled(desktop, TITLE));
    await openDialog(desktop, app);
    input.down("Escape");
    await sleep(40);
    await input.hold(SLAP, 150);
    input.up("Escape");
    await expectLockedPlay(desktop, app, "KeyQ");

    await openDialog(desktop, app);
    await app.skipTime(120_000);
    await expectLockedPlay(desktop, app, "KeyS");

    await openDialog(desktop, app);
    await spawnApp(desktop).exited;
    await expectLockedPlay(desktop, app, "KeyA");

    await openDialog(desktop, app);
    await app.inMain("window.webContents.forcefullyCrashRenderer()");
    await app.untilLock("locked");
    await until("the dialog to close", () => !windowCalled(desktop, TITLE));
    expect(app.log().match(/(?<=Ending the dialog \().*(?=\))/g)).toEqual([
      "slap",
      "slap",
      "timeout",
      "a second start",
      "the page is gone",
    ]);
  },
);

test("the dialog dies with main, and the screen is locked behind them", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await openDialog(desktop, app);
  signal(app.pid, "SIGKILL");
  await expect.poll(() => processesOf(app.pid)).toEqual([]);
  expect(windowCalled(desktop, TITLE)).toBeUndefined();
  await expect.poll(() => screenLocksIn(desktop.folder)).toEqual(["lock-session"]);
});

test.for(["openbox", "xfwm4", "kwin"] as const)(
  "under %s a slap brings the window back from wherever it is, and only then holds the keys",
  async (manager) => {
    const desktop = await startDesktop({ manager });
    const { run } = desktop;
    const app = await launchApp(desktop, TOY);
    const window = windowCalled(desktop, "Playpen")!;
    const waysToLoseIt = {
      KeyA: () => run("xdotool", "windowminimize", window),
      KeyS: () => run("wmctrl", "-k", "on"),
      KeyQ: () => [
        run("wmctrl", "-i", "-r", window, "-b", "remove,sticky"),
        run("xdotool", "set_desktop_for_window", window, "0", "set_desktop", "1"),
      ],
    };
    for (const [code, loseIt] of Object.entries(waysToLoseIt)) {
      await openDialog(desktop, app);
      loseIt();
      await until(
        "the window to go",
        () =>
          !run("xwininfo", "-id", window).includes("IsViewable") ||
          /= 1/.test(run("xprop", "-root", "_NET_SHOWING_DESKTOP")),
      );
      await slapDialog(desktop, TITLE, () => app.lockPhase() === "locked");
      await app.page.locator(".panel").waitFor({ state: "detached" });
      await app.page.waitForFunction(() => innerHeight === screen.height && document.hasFocus());
      await expectToyAnswers(desktop, code);
      expect(desktop.input.isKeyboardFree()).toBe(false);
    }
    await app.passGate();
  },
);

test("while another program holds the pointer, the keyboard is left free too", async () => {
  const desktop = await startDesktop();
  const witness = await desktop.openWitness();
  // A button that is held down gives the pointer to the window under it.
  desktop.input.move(100, 100);
  desktop.input.button(true);
  const app = spawnApp(desktop, TOY);
  await app.untilLock("waiting");
  await until("the keyboard to be free", () => desktop.input.isKeyboardFree());
  desktop.input.button(false);
  await app.untilLock("locked");
  await desktop.input.press("KeyA");
  expect(witness.typed()).toBe("");
});
