import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";

test("a folder that cannot be written is reported, play goes on, and saving resumes when it can", async () => {
  const desktop = await startDesktop();
  // Permissions mean nothing to root, but nobody can make a folder inside a file.
  const obstacle = join(desktop.folder, "obstacle");
  writeFileSync(obstacle, "");
  const app = await launchApp(desktop, {
    args: ["--activity", "toy"],
    dataFolder: join(obstacle, "data"),
    env: { TMPDIR: desktop.folder },
  });
  await app.openSection("Words");
  await app.choose("Letter case", "small letters");
  await app.page.getByText("settings.json cannot be saved: the file or its folder is not there.").waitFor();
  await app.click("Back to play");
  await expectToyAnswers(desktop, "KeyQ");
  expect(await app.page.locator(".symbol").innerText()).toBe("q");

  rmSync(obstacle);
  mkdirSync(app.dataFolder, { recursive: true });
  await app.openSection("Look");
  await app.choose("Calm mode", "On");
  await expect
    .poll(() => app.stored("settings.json"))
    .toMatchObject({ children: [{ settings: { letterCase: "lower", calm: "on" } }] });
  await app.page.getByRole("alert").waitFor({ state: "detached" });
});
