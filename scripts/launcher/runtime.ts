import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { messageOf } from "../../main/base/errors";
import { engines } from "../../package.json";
import { FALLBACK_VERSION, fallbackFolder, fetchFallback } from "./fallback-runtime";
import { SetupError } from "./setup-error";

export interface Runtime {
  readonly source: "override" | "official" | "fallback";
  readonly folder: string;
  readonly executable: string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  win32: "electron.exe",
  darwin: "Electron.app/Contents/MacOS/Electron",
};
/** A download that hangs is given up sooner if the fallback runtime is already there. */
const DOWNLOAD_LIMIT_MS = { first: 600_000, withFallback: 30_000 };

function runtimeIn(folder: string, source: Runtime["source"]): Runtime | undefined {
  const executable = join(folder, EXECUTABLES[process.platform] ?? "electron");
  return existsSync(executable) ? { source, folder, executable } : undefined;
}

/** Throws if this Node cannot run Electron's installer. Any other failure is returned, in the installer's words. */
function runInstaller(home: string, limitMs: number): string {
  const { stderr, error } = spawnSync(process.execPath, [join(home, "install.js")], {
    stdio: ["ignore", "inherit", "pipe"],
    encoding: "utf8",
    timeout: limitMs,
  });
  if (error) return error.message;
  if (stderr.includes("ERR_REQUIRE_ESM")) {
    throw new SetupError(
      `Node ${process.versions.node} cannot run Electron's installer (ERR_REQUIRE_ESM). Playpen needs Node ${engines.node}.`,
    );
  }
  return /^\w*Error\b.*/m.exec(stderr)?.[0] ?? "its installer gave no reason";
}

/** The runtime, or why there is none. */
function officialRuntime(root: string, limitMs: number): Runtime | string {
  let home: string;
  try {
    home = dirname(createRequire(join(root, "package.json")).resolve("electron/package.json"));
  } catch {
    return "the package electron is not installed";
  }
  // Electron's installer writes this file last.
  const installed = (): Runtime | undefined =>
    existsSync(join(home, "path.txt")) ? runtimeIn(join(home, "dist"), "official") : undefined;
  const failure = installed() ? "" : runInstaller(home, limitMs);
  return installed() ?? failure;
}

export function versionOf({ folder }: Runtime): string {
  return readFileSync(join(folder, "version"), "utf8").trim().replace(/^v/, "");
}

/** The override, else the official download, else on Linux x64 the conda-forge build. `root` is our package's folder. */
export function findRuntime(root: string): Runtime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(override, "override");
    if (!runtime)
      throw new SetupError(
        `ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no Electron. Point it at an unpacked Electron, or unset it.`,
      );
    return runtime;
  }

  const cached = runtimeIn(fallbackFolder(), "fallback");
  const official = officialRuntime(root, cached ? DOWNLOAD_LIMIT_MS.withFallback : DOWNLOAD_LIMIT_MS.first);
  if (typeof official !== "string") return official;

  const advice =
    "Connect to the internet and try again, or set ELECTRON_OVERRIDE_DIST_PATH to a folder with an unpacked Electron.";
  if (process.platform !== "linux" || process.arch !== "x64")
    throw new SetupError(`Electron could not be downloaded (${official}). ${advice}`);
  console.error(
    `playpen: the official Electron is out of reach; using conda-forge's Electron ${FALLBACK_VERSION} in ${fallbackFolder()}`,
  );
  try {
    if (!cached) fetchFallback();
  } catch (error) {
    throw new SetupError(
      `Electron could not be had from conda-forge either (${messageOf(error)}). ${advice}`,
    );
  }
  return { source: "fallback", folder: fallbackFolder(), executable: join(fallbackFolder(), "electron") };
}
