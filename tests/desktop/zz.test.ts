import { test } from "vitest";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { sleep } from "../support/processes";
test("x", async () => {
  const desktop = await startDesktop({ server: "Xorg" });
  const { run } = desktop;
  run("xrandr", "--newmode", "small", "40", "800", "840", "968", "1056", "600", "601", "605", "628");
  for (const output of [0,1]) {
    run("xrandr", "--addmode", `DUMMY${output}`, "small");
    run("xrandr", "--output", `DUMMY${output}`, "--mode", "small", "--pos", `${800 * output}x0`);
  }
  console.log(run("xrandr").split("\n").filter(l=>/^DUMMY[012] |^Scr/.test(l)), run("xrandr","--listmonitors"));
  const app = await launchApp(desktop, {args:["--activity","toy"]});
  await sleep(1500);
  console.log(await app.inMain("JSON.stringify([require('electron').screen.getAllDisplays().map(d=>d.bounds), require('electron').BaseWindow.getAllWindows().map(w=>w.getBounds())])"), run("xwininfo","-root","-tree"));
});
