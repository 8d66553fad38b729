/* The pictures in docs/images/. Those of the toy, Paint and Letters are taken beside their other sheets. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchApp } from "../support/app";
import { THREE_CHILDREN } from "../support/children";
import { startDesktop } from "../support/desktop";
import { goHome, untilCued } from "../support/games";
import { MISFITS } from "../support/misfits";
import { dropFiles } from "../support/own-keys";
import { ROOT, sleep } from "../support/processes";
import { relativesIn } from "../support/relatives";

test("the manual's pictures", async () => {
  const desktop = await startDesktop();
  let app = await launchApp(desktop);
  async function shoot(name: string, settleMs = 800) {
    desktop.input.move(1023, 599);
    await sleep(settleMs);
    desktop.screen.save(join(ROOT, "docs/images", `${name}.png`));
    expect(await app.page.evaluate(MISFITS), name).toEqual([]);
  }
  await shoot("welcome");
  await app.stop();

  const children = THREE_CHILDREN.map((child) => ({ ...child, settings: {} }));
  app = await launchApp(desktop, { settings: { children } });
  await app.click("Ada");
  await app.page.getByText("Grown-ups: hold").waitFor({ state: "detached" });
  await shoot("home", 3000);
  for (const name of ["Make It Dark", "Map", "Level 12, 0 stars"]) await app.click(name);
  await shoot("puzzle");

  await goHome(app);
  await app.click("Tennis");
  for (let swing = 0; swing < 3; swing++) {
    await desktop.input.press("KeyA");
    await sleep(1000).then(() => untilCued(app, "a"));
  }
  await desktop.input.press("KeyA");
  await shoot("tennis", 900);

  await app.passGate();
  await shoot("panel");
  await app.openFamilyTab();
  await dropFiles(app, await relativesIn(desktop.folder, app));
  await app.page.getByRole("listitem", { name: "Rex" }).waitFor();
  await shoot("family");
});
