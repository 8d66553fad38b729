/* Gets the machine ready for a suite that runs the real app, then runs it. `--long` adds the slow benchmarks, and other arguments go to vitest. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findRuntime } from "./launcher/runtime";
import { explainSetupErrors, SetupError } from "./launcher/setup-error";
import { ensurePackages } from "./launcher/system-packages";
import { NEEDS } from "./needs";
import { ROOT } from "./root";

async function runSuite(name: string, args: readonly string[]): Promise<number> {
  const suite = NEEDS[name];
  if (!suite) throw new SetupError(`There is no suite "${name}"`);
  if (!suite.platforms.includes(process.platform)) {
    throw new SetupError(
      `NOT RUN: the ${name} tests need ${suite.platforms.join(" or ")}. "npm run check" runs all that applies everywhere.`,
    );
  }
  if (process.platform === "linux") ensurePackages(suite.packages);
  await import("./build");
  const { folder } = findRuntime(ROOT);
  const vitest = spawnSync(
    process.execPath,
    [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--project", name, ...args.filter((arg) => arg !== "--long")],
    {
      cwd: ROOT,
      stdio: "inherit",
      env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ...(args.includes("--long") && { BENCH_LONG: "1" }) },
    },
  );
  return vitest.status ?? 1;
}

const [name = "", ...args] = process.argv.slice(2);
await explainSetupErrors(async () => process.exit(await runSuite(name, args)));
