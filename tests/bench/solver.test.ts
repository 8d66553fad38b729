import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { electronPath } from "../support/app";
import { ROOT, scratchFolder } from "../support/processes";
import { median, report } from "./measure";

test("the solver", () => {
  const outfile = join(scratchFolder(), "timings.cjs");
  buildSync({
    entryPoints: [join(ROOT, "tests/bench/solver-timings.ts")],
    outfile,
    bundle: true,
    platform: "node",
  });
  const runs = Array.from({ length: 7 }, () =>
    JSON.parse(
      execFileSync(electronPath(), [outfile], { env: { ELECTRON_RUN_AS_NODE: "1" }, encoding: "utf8" }),
    ),
  );
  // OEIS A075464.
  expect(runs[0].presses).toBe(141);

  for (const [kind, title] of [
    ["hint", "A hint"],
    ["board", "A new board"],
  ]) {
    const timings = Object.keys(runs[0].boards).map((name) => ({
      name,
      ms: median(runs.map(({ boards }) => boards[name][kind])),
    }));
    const [worst] = timings.sort((first, second) => second.ms - first.ms);
    report(
      `${title}, worst size and rule`,
      `${worst.ms.toFixed(1)} ms (${worst.name})`,
      "at most 16 ms",
      worst.ms <= 16,
    );
  }
  const coldMs = median(runs.map((run) => run.coldMs));
  report("19x19 from cold", `${coldMs.toFixed(1)} ms`, "at most 50 ms", coldMs <= 50);
});
