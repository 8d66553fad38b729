/*
 * Gets the machine ready for suites that run the real app, builds once, and runs each in turn. Their names are joined
 * by commas. `--long` adds the slow benchmarks, and other arguments go to vitest.
 */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findRuntime } from "./launcher/runtime";
import { explainSetupErrors, SetupError } from "./launcher/setup-error";
import { ensurePackages } from "./launcher/system-packages";
import { NEEDS } from "./needs";
import { ROOT } from "./root";

function packagesOf(name: string): readonly string[] {
  const suite = NEEDS[name];
  if (!suite) throw new SetupError(`There is no suite "${name}"`);
  if (suite.platforms.includes(process.platform)) return suite.packages;
  throw new SetupError(
    `NOT RUN: the ${name} tests need ${suite.platforms.join(" or ")}. "npm run check" runs all that applies everywhere.`,
  );
}

async function runSuites(names: readonly string[], args: readonly string[]): Promise<number> {
  const packages = [...new Set(names.flatMap(packagesOf))];
  if (process.platform === "linux") ensurePackages(packages);
  await import("./build");
  const env = {
    ...process.env,
    ELECTRON_OVERRIDE_DIST_PATH: findRuntime(ROOT).folder,
    ...(args.includes("--long") && { BENCH_LONG: "1" }),
  };
  const [vitest, options] = [
    join(ROOT, "node_modules/vitest/vitest.mjs"),
    args.filter((arg) => arg !== "--long"),
  ];
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [vitest, "run", "--project", name, ...options], {
      cwd: ROOT,
      stdio: "inherit",
      env,
    });
    if (status !== 0) return status ?? 1;
  }
  return 0;
}

const [names = "", ...args] = process.argv.slice(2);
await explainSetupErrors(async () => process.exit(await runSuites(names.split(","), args)));
