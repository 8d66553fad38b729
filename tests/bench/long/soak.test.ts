import { expect, test } from "vitest";
import { backgroundOf, EN } from "../../support/answers";
import { spawnApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { everyHand, mash } from "../../support/mash";
import { sleep, until } from "../../support/processes";
import { startSound } from "../../support/sound";
import { median, memoryMiB, report } from "../measure";

const MINUTES = Number(process.env.BENCH_MINUTES ?? 30);
const TILES = [180, 433, 683, 933, 1185];

/** With no debugger attached, which would keep things alive: the way round is found by place and by pixels. */
test(
  "a long mash of keys, pointer and gate, through every activity",
  { timeout: (MINUTES + 5) * 60_000 },
  async () => {
    const desktop = await startDesktop({ size: "1366x768" });
    const { input } = desktop;
    (await startSound(desktop, { isTimed: true })).listen(() => {});
    const app = spawnApp(desktop, { settings: {} });
    await app.untilLock("locked");

    const isInToy = () =>
      input
        .press("KeyD")
        .then(() => sleep(600))
        .then(() => backgroundOf(desktop) === EN.KeyD.colour);
    /** The house in the corner leads Home from every screen. At Home a key starts the toy. */
    const goToToy = () =>
      until(
        "the toy",
        async () => (await isInToy()) || (await input.click(40, 40, 2200), await sleep(700), false),
        90_000,
      );
    async function round(turn: number) {
      await input.hold(["Escape", "Backspace"], 2400);
      await input.click(TILES[turn % TILES.length], 384);
      await mash(desktop, turn, 300);
      await input.hold(["AltLeft", "F4"], 2300);
      await input.press(...Array(4).fill("Digit1"));
      await goToToy();
      await everyHand(desktop, 2000, ["KeyA", "Digit7", "Enter", "KeyW"]);
    }

    const startMs = performance.now();
    const samples: { minute: number; memory: number }[] = [];
    await goToToy();
    for (let turn = 0; performance.now() - startMs < (MINUTES + 0.5) * 60_000; turn++) {
      await round(turn);
      samples.push({
        minute: (performance.now() - startMs) / 60_000,
        memory: memoryMiB(app.pid, "Private_Dirty"),
      });
    }
    expect(app.log()).not.toMatch(/\[(warn|error)\]/);
    // Garbage comes and goes, so each figure is the median of the rounds within two minutes of its time.
    const around = (minute: number) =>
      median(samples.filter((sample) => Math.abs(sample.minute - minute) <= 2).map(({ memory }) => memory));
    const first = Math.round(MINUTES / 3);
    const later = Array.from({ length: MINUTES - first }, (_, at) => around(first + 1 + at));
    const ratio = Math.max(...later) / around(first);
    report(
      `Private memory at minute ${first}, and in each minute after it`,
      [around(first), ...later].map(Math.round).join(" "),
      `${ratio.toFixed(2)}x at worst, at most 1.1x`,
      ratio <= 1.1,
    );
  },
);
