/* The tests of the packaged app that run on every system. Run `npm run package` first. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { expectToyAnswers } from "../support/answers";
import { connectToPage, launchApp, SANDBOX_ARGS } from "../support/app";
import { startDesktop } from "../support/desktop";
import { DIALOG_OWNERS, giveDialogsTo, slapDialog, untilDialog } from "../support/file-dialog";
import { chooseFile } from "../support/own-keys";
import { scratchFolder, sleep, start, UNPRIVILEGED, until } from "../support/processes";
import { pathWithStandInLocker } from "../support/screen-locker";
import { builtFile, type Computer } from "./computer";
import { STRINGS } from "../support/strings";

const SYSTEMS = {
  linux: () => import("./linux"),
  win32: () => import("./win32"),
  darwin: () => import("./darwin"),
};
/** A shortcut that is held shows nothing, so there is no event to wait for. */
const WATCH_MS = 1000;

function logIn(folder: string) {
  const file = join(folder, "playpen.log");
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

async function press(computer: Computer, chord: string) {
  const keys = chord.split("+");
  for (const [codes, isUp] of [
    [keys, false],
    [keys.toReversed(), true],
  ] as const) {
    for (const code of codes) {
      computer.send(code, isUp);
      await sleep(30);
    }
  }
}

/** Watches all along, since Playpen would take back within a moment a foreground that it had lost. */
async function movesForeground(computer: Computer, chord: string) {
  const before = computer.foreground();
  await press(computer, chord);
  for (const endMs = Date.now() + WATCH_MS; Date.now() < endMs; await sleep(10))
    if (computer.foreground() !== before) return true;
  return false;
}

test(
  "installed, Playpen starts locked, holds the system's shortcuts, and lets the parent out",
  { timeout: 300_000 },
  async () => {
    const computer: Computer = await (await SYSTEMS[process.platform]()).install();
    const folder = scratchFolder();
    const args = [
      "--activity",
      "toy",
      "--locale",
      "en",
      `--user-data-dir=${folder}`,
      "--remote-debugging-port=0",
    ];
    const app = start(computer.executable, [...args, ...SANDBOX_ARGS], {
      env: { ...computer.env, PATH: pathWithStandInLocker(folder) },
    });
    const page = await connectToPage(app.output);
    await page.locator(".toy").waitFor();
    await until("the lock", () => logIn(folder).includes("-> locked"));
    await until("the focus", () => page.evaluate("document.hasFocus()"));

    await press(computer, "KeyQ");
    await expect.poll(() => page.locator(".symbol").innerText()).toBe("Q");

    await page.evaluate("window.blurs = 0; addEventListener('blur', () => blurs++)");
    const escaped: string[] = [];
    for (const chord of computer.shortcuts) {
      const hasMoved = await movesForeground(computer, chord);
      if (hasMoved || (await page.evaluate<number>("[blurs, blurs = 0][0]")) > 0) escaped.push(chord);
    }
    expect(escaped, logIn(folder)).toEqual([]);

    const chord = ["ControlLeft", "AltLeft", "KeyP"];
    for (const code of chord) computer.send(code, false);
    const question = await page
      .locator(".question")
      .innerText()
      .finally(() => chord.forEach((code) => computer.send(code, true)));
    // The chord was the lock's to hand over. The digits enter at Chromium.
    for (const word of question.split(/\n+/))
      await page.keyboard.press(`Digit${STRINGS.en.gate.digits.indexOf(word)}`, { delay: 100 });
    await page
      .getByRole("button", { name: "Quit" })
      .evaluate((button: HTMLElement) => void setTimeout(() => button.click(), 100));
    expect(await app.exited).toBe(0);

    // The control: with Playpen gone and the desktop at rest, the same keys do something.
    await until("the foreground to settle", async () => !(await movesForeground(computer, "KeyQ")));
    const atRest = computer.foreground();
    await press(computer, computer.shortcuts[0]);
    await expect.poll(() => computer.foreground()).not.toBe(atRest);
    await press(computer, "Escape");
  },
);

test.runIf(process.platform === "linux")(
  "the archive keeps its sandbox when told to drop it, and needs no Chromium locale to speak the system's language",
  async () => {
    const { executable, env } = await (await SYSTEMS.linux()).install();
    const home = scratchFolder();
    // With `unshare` refusing, an AppImage adds the flag, though Chromium may have its sandbox all the same.
    writeFileSync(join(home, "unshare"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    const app = start(
      executable,
      ["--no-sandbox", `--user-data-dir=${home}/my data`, "--remote-debugging-port=0"],
      {
        env: { ...env, HOME: home, LANGUAGE: "ru", PATH: `${home}:${env.PATH}` },
        cwd: home,
        ...UNPRIVILEGED,
      },
    );
    const page = await connectToPage(app.output);
    await expect.poll(() => page.evaluate("document.documentElement.lang")).toBe("ru");
    expect(readFileSync(`/proc/${app.pid}/cmdline`, "utf8")).toMatch(/playpen-bin.--user-data-dir=/s);
    expect(logIn(join(home, "my data"))).toContain("started");
  },
);

test.runIf(process.platform === "linux").for(DIALOG_OWNERS)(
  "installed, a slap closes the dialog of %s",
  async (owner) => {
    const { executable } = await (await SYSTEMS.linux()).install();
    const desktop = await startDesktop();
    await giveDialogsTo(owner, desktop);
    const app = await launchApp(desktop, {
      command: [executable, ...SANDBOX_ARGS],
      args: ["--activity", "toy"],
    });
    const title = STRINGS.en.keys.addPhotos;
    await app.openFamilyTab();
    await app.click(title);
    expect((await untilDialog(desktop, title)).program.includes("xdg-desktop-portal")).toBe(
      owner === "the portal",
    );
    await slapDialog(desktop, title, () => app.lockPhase() === "locked");
    await expectToyAnswers(desktop, "KeyA");

    // Cancelling shows that the dialog's answer reaches main.
    await app.openFamilyTab();
    await chooseFile(desktop, app, title);
    expect(app.log()).not.toContain("dialog failed");
  },
);

test.runIf(process.platform === "win32")(
  "a second start of the portable exe leaves the first one's files",
  async () => {
    const [temporary, folder] = [scratchFolder(), scratchFolder()];
    const run = () =>
      start(builtFile("-portable.exe"), ["--windowed", `--user-data-dir=${folder}`], {
        env: { ...process.env, TEMP: temporary, TMP: temporary },
      });
    const unpacked = () =>
      readdirSync(temporary, { recursive: true, encoding: "utf8" }).filter((file) =>
        /\.(exe|asar|node|txt)$/.test(file),
      );
    const first = run();
    onTestFinished(() => void spawnSync("taskkill", ["/pid", String(first.pid), "/t", "/f"]));
    await until("the first start", () => logIn(folder).includes("started"), 60_000);
    const files = unpacked();
    expect(files).toContainEqual(expect.stringContaining("licences.txt"));
    expect(await run().exited).toBe(0);
    expect(unpacked()).toEqual(expect.arrayContaining(files));
  },
);
