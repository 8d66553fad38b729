// Runs on `npm ci`, `npm pack` and an install from git. Plain JavaScript, as the tools may not be there yet.
import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// A global install from git hands its flags down, and so leaves out the build tools.
if (!existsSync("node_modules/tsx") || !existsSync("node_modules/rolldown")) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|omit)$/i.test(name)),
  );
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: ["ignore", 2, 2], env });
}

execSync("npm run --silent --global=false build", { stdio: ["ignore", 2, 2] });

// Only in a checkout of our own, and an install never fails over it.
if (existsSync(".git")) spawnSync("git", ["config", "core.hooksPath", ".githooks"], { stdio: "ignore" });
