import { test } from "vitest";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { DIALOG_OWNERS, giveDialogsTo, SLAP, untilDialog, windowCalled } from "../../support/file-dialog";
import { sleep, until } from "../../support/processes";
import { STRINGS } from "../../support/strings";
import { report } from "../measure";

const TITLE = STRINGS.en.keys.addPhotos;

test.for(DIALOG_OWNERS)("a slap on the dialog of %s", async (owner) => {
  const desktop = await startDesktop();
  await giveDialogsTo(owner, desktop);
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    await app.openFamilyTab();
    await app.click(TITLE);
    await untilDialog(desktop, TITLE);
    const startMs = performance.now();
    desktop.input.down(...SLAP);
    await until("locked play", () => app.lockPhase() === "locked" && !windowCalled(desktop, TITLE));
    times.push(performance.now() - startMs);
    desktop.input.up(...SLAP);
    await sleep(500);
  }
  const worst = Math.max(...times);
  report(
    `A slap on the dialog of ${owner} to locked play, worst of 3`,
    `${worst.toFixed(0)} ms`,
    "under 1 s",
    worst < 1000,
  );
});
