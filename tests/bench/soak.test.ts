import { expect, test } from "vitest";
import { expectToyAnswers } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { mash } from "../support/mash";
import { sleep } from "../support/processes";
import { startSound } from "../support/sound";
import { memoryMiB, report } from "./measure";

const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);

test("a long mash through every activity", async () => {
  const desktop = await startDesktop({ size: "1366x768" });
  await startSound(desktop);
  const app = await launchApp(desktop, { settings: {} });
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Performance.enable");

  // By pointer positions alone: finding elements through Playwright would keep them alive.
  const TILES = [270, 683, 1096];
  const screenName = () => app.page.evaluate("document.querySelector('[data-screen]').dataset.screen");
  async function open(tile: number) {
    while ((await screenName()) !== "home") {
      await desktop.input.click(40, 40, (await screenName()) === "lights-out" ? 20 : 2200);
      await sleep(350);
    }
    await desktop.input.click(TILES[tile], 384);
    await sleep(350);
  }

  /** Always in the toy, just after one key. Memory is as it stands; nodes are counted after collecting garbage. */
  async function measure() {
    await open(0);
    await expectToyAnswers(desktop, "KeyQ");
    await sleep(1500);
    const memory = memoryMiB(app.pid);
    for (let pass = 0; pass < 3; pass++)
      await session.send("HeapProfiler.collectGarbage").then(() => sleep(200));
    const { metrics } = await session.send("Performance.getMetrics");
    const count = (name: string) => metrics.find((metric) => metric.name === name)!.value;
    return { "Memory (MiB)": memory, "DOM nodes": count("Nodes"), "Audio nodes": count("AudioHandlers") };
  }

  const startMs = performance.now();
  let turn = 0;
  async function mashUntil(minutes: number) {
    for (; performance.now() - startMs < minutes * 60_000; turn++)
      await open(turn % TILES.length).then(() => mash(desktop, turn, 300));
    return measure();
  }
  const [first, last] = [await mashUntil(1), await mashUntil(MINUTES)];
  expect(app.log()).not.toMatch(/\[(warn|error)\]/);
  for (const name of Object.keys(first)) {
    report(
      `${name} after 1 and ${MINUTES} minutes`,
      `${first[name].toFixed(0)}, ${last[name].toFixed(0)}`,
      "within 10%",
      last[name] <= first[name] * 1.1,
    );
  }
});
