import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { blankPage } from "#app/paint";
import { launchApp } from "../../support/app";
import { THREE_CHILDREN } from "../../support/children";
import { startDesktop } from "../../support/desktop";
import { MISFITS } from "../../support/misfits";
import { crowdedPage, paintingsIn } from "../../support/paint";

test("each child's latest painting is on the first screen with Paint off, and two clicks copy it", async () => {
  const desktop = await startDesktop();
  const [mia, ben, ada] = ["1", "2", "3"].map((id) => paintingsIn(join(desktop.folder, "data"), id));
  ben.write(1, crowdedPage(9));
  ben.write(2, { ...blankPage(2), marks: [{ paint: "blue", points: [500, 500, 60] }] });
  ada.write("easel", crowdedPage(12));
  const children = [...THREE_CHILDREN, { id: "4", name: "Leo", face: ":cat:" }].map((child) => ({
    ...child,
    settings: { activities: ["toy"] },
  }));
  const app = await launchApp(desktop, { settings: { children } });
  const latestOf = (name: string) =>
    app.page.getByRole("group", { name }).getByRole("button", { name: "See the pictures" });
  async function expectToFit() {
    await app.settle();
    expect(await app.page.evaluate(MISFITS)).toEqual([]);
    expect(await app.accessibilityProblems()).toEqual([]);
    expect(
      await app.page.locator(".panel > section").evaluate((box) => box.scrollHeight - box.clientHeight),
    ).toBe(0);
  }
  await app.passGate();
  await latestOf("Ada").waitFor();
  expect(await latestOf("Leo").count()).toBe(0);
  await expectToFit();

  await app.click(latestOf("Ben"));
  await app.click("Copy");
  await app.page.getByRole("status").getByText("Copied").waitFor();
  await expectToFit();
  const { width, height, data } = PNG.sync.read(
    execFileSync("xclip", ["-o", "-selection", "clipboard", "-t", "image/png"], { env: desktop.env }),
  );
  const [red, , blue] = data.subarray(4 * (1000 * width + 1000));
  expect([width, height, blue > red + 50]).toEqual([4000, 2000, true]);
  expect(await app.page.evaluate("playpen.ask('getSnapshot').then(({ lock }) => lock.phase)")).toBe("locked");

  mkdirSync(mia.folder, { recursive: true });
  writeFileSync(join(mia.folder, "1.jsonl"), '{"version":99}\n');
  await app.click(app.page.locator(".child-title .back"));
  await app.click(latestOf("Mia"));
  await app.click("Copy");
  await app.page.getByRole("alert").getByText("This picture cannot be read.").waitFor();
});
