import { expect, test } from "vitest";
import { EN } from "../../support/answers";
import { launchApp, spawnApp } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";

const TOY = { args: ["--activity", "toy"] };
const NIGHT = "#1d1a3b";
const RED = EN.KeyF.colour;

/** Presses F, and reads the screen just inside each of these left edges. */
async function coloursAt({ input, screen }: Desktop, ...edges: number[]) {
  await input.press("KeyF");
  return edges.map((x) => screen.pixel(x + 5, 150));
}

test("every other monitor is covered, also one plugged in later, and none after the app has quit", async () => {
  const desktop = await startDesktop({ server: "Xorg" });
  const { run } = desktop;
  run("xrandr", "--newmode", "small", "40", "800", "840", "968", "1056", "600", "601", "605", "628");
  function plugIn(output: number) {
    run("xrandr", "--addmode", `DUMMY${output}`, "small");
    run("xrandr", "--output", `DUMMY${output}`, "--mode", "small", "--pos", `${800 * output}x0`);
    // The dummy driver calls an output connected only once somebody has asked.
    run("xrandr", "--query");
    run("xsetroot", "-solid", "white");
  }
  plugIn(0);
  plugIn(1);
  desktop.input.move(100, 100);
  const app = spawnApp(desktop, TOY);
  await expect.poll(() => coloursAt(desktop, 0, 800, 1590)).toEqual([RED, NIGHT, NIGHT]);
  expect(desktop.screen.pixel(1599, 599)).toBe(NIGHT);

  plugIn(2);
  await expect.poll(() => coloursAt(desktop, 0, 800, 1600, 2390)).toEqual([RED, NIGHT, NIGHT, NIGHT]);

  run("xrandr", "--output", "DUMMY1", "--same-as", "DUMMY0");
  await expect.poll(() => coloursAt(desktop, 0, 800, 1600)).toEqual([RED, "#ffffff", NIGHT]);

  app.child.kill("SIGTERM");
  await app.exited;
  await expect.poll(() => coloursAt(desktop, 0, 1600)).toEqual(["#ffffff", "#ffffff"]);
});

test("a screen that is split into two monitors is covered whole", async () => {
  const desktop = await startDesktop({ size: "1600x600" });
  desktop.run("xsetroot", "-solid", "white");
  desktop.run("xrandr", "--setmonitor", "*left", "800/211x600/158+0+0", "screen");
  desktop.run("xrandr", "--setmonitor", "right", "800/211x600/158+800+0", "none");
  spawnApp(desktop, TOY);
  await expect.poll(async () => new Set(await coloursAt(desktop, 0, 800))).toEqual(new Set([RED, NIGHT]));
});

test.for(["openbox", "xfwm4"] as const)("a change of resolution is followed under %s", async (manager) => {
  const desktop = await startDesktop({ size: "1280x800", manager });
  const app = await launchApp(desktop, TOY);
  desktop.run("xrandr", "--newmode", "small", "0", "1024", "0", "0", "0", "600", "0", "0", "0");
  desktop.run("xrandr", "--addmode", "screen", "small");
  for (const [mode, size] of [
    ["small", [1024, 600]],
    ["1280x800", [1280, 800]],
  ] as const) {
    desktop.run("xrandr", "--output", "screen", "--mode", mode);
    await expect.poll(() => app.page.evaluate("[innerWidth, innerHeight]")).toEqual(size);
    expect(desktop.input.isKeyboardFree()).toBe(false);
  }
});
