import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleForNode } from "../../../scripts/bundle";
import { electronPath } from "../../support/app";
import { scratchFolder } from "../../support/processes";
import { median, report } from "../measure";

test("the solver", async () => {
  const folder = scratchFolder();
  await bundleForNode("tests/bench/long/solver-timings.ts", folder, "timings");
  const outfile = join(folder, "timings.cjs");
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
