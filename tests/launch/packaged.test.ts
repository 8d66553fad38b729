/* The one test of the packaged app that runs on every system. Run `npm run package` first. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STRINGS } from "#app/i18n";
import { connectToPage, SANDBOX_ARGS } from "../support/app";
import { ROOT, scratchFolder, start } from "../support/processes";

const EXECUTABLES = {
  linux: "linux-unpacked/playpen",
  win32: "win-unpacked/playpen.exe",
  darwin: `${process.arch === "arm64" ? "mac-arm64" : "mac"}/playpen.app/Contents/MacOS/playpen`,
};

test("the packaged app starts, takes its lock, answers a key, and quits through the gate", async () => {
  const executable = join(ROOT, "release", EXECUTABLES[process.platform]);
  expect(existsSync(executable), `${executable} is missing: run npm run package`).toBe(true);
  const env =
    process.platform === "linux"
      ? (await (await import("../support/desktop")).startDesktop()).env
      : process.env;
  const folder = scratchFolder();
  const args = [
    "--activity",
    "toy",
    "--locale",
    "en",
    `--user-data-dir=${folder}`,
    "--remote-debugging-port=0",
    ...SANDBOX_ARGS,
  ];
  const app = start(executable, args, { env });
  const page = await connectToPage(app.output);
  await page.locator(".toy").waitFor();
  expect(readFileSync(join(folder, "playpen.log"), "utf8")).toContain("-> locked");

  // These keys enter at Chromium, so they show that the page works and nothing about the lock.
  await page.keyboard.press("KeyQ");
  await expect.poll(() => page.locator(".symbol").innerText()).toBe("Q");
  for (const key of ["ControlLeft", "AltLeft", "KeyP"]) await page.keyboard.down(key);
  const question = await page.locator(".question").innerText();
  for (const key of ["ControlLeft", "AltLeft", "KeyP"]) await page.keyboard.up(key);
  for (const word of question.split(" · "))
    await page.keyboard.press(`Digit${STRINGS.en.gate.digits.indexOf(word)}`);
  await page
    .getByRole("button", { name: "Quit" })
    .evaluate((button: HTMLElement) => void setTimeout(() => button.click(), 100));
  expect(await app.exited).toBe(0);
});
