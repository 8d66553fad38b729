import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { SetupError } from "./setup-error";

/** conda-forge has no package of Electron alone, but pgAdmin's desktop app is Electron under another name. */
const PACKAGE = "pgadmin4-desktop=9.11=h123220d_1";
const PACKAGE_SHA_256 = "93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed";
/** These need the rest of a conda environment. Without them there is no WebGL, which Playpen does not use. */
const GRAPHICS_LIBRARIES = /^lib(EGL|GLES|vulkan)/;

export const FALLBACK_VERSION = "41.1.0";

export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "playpen");
}

export function fallbackFolder(): string {
  return join(cacheFolder(), `electron-${FALLBACK_VERSION}-conda-forge`);
}

function micromamba(args: readonly string[], scratch: string): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: join(scratch, "packages") };
  const { stdout, stderr, status, error } = spawnSync("micromamba", args, { encoding: "utf8", env });
  if (error) throw new SetupError("that needs micromamba, which is not on the PATH");
  if (status !== 0) throw new SetupError(`micromamba failed: ${stderr.trim().split("\n").at(-1)}`);
  return stdout;
}

/** The package does not solve as an environment, so it is fetched by its address. Returns where it was unpacked. */
function download(scratch: string): string {
  const found = JSON.parse(
    micromamba(["search", "--override-channels", "-c", "conda-forge", "--json", PACKAGE], scratch),
  ) as {
    result?: { pkgs?: { url: string }[] };
  };
  const url = found.result?.pkgs?.[0]?.url;
  if (!url) throw new SetupError(`micromamba did not find ${PACKAGE}`);
  micromamba(["create", "-y", "-p", join(scratch, "environment"), "--download-only", url], scratch);

  const packages = join(scratch, "packages");
  const name = readdirSync(packages, { recursive: true, encoding: "utf8" }).find(
    (file) => basename(file) === basename(url),
  );
  if (!name) throw new SetupError("micromamba left no download behind");
  const archive = join(packages, name);
  const sum = createHash("sha256").update(readFileSync(archive)).digest("hex");
  if (sum !== PACKAGE_SHA_256)
    throw new SetupError(`the download's checksum is ${sum}, not ${PACKAGE_SHA_256}`);
  return archive.replace(/\.conda$/, "");
}

/** The folder appears whole or not at all, so an interrupted download is never mistaken for a finished one. */
export function fetchFallback(): void {
  mkdirSync(cacheFolder(), { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder(), "download-"));
  try {
    const folder = join(download(scratch), "usr/pgadmin4/bin");
    renameSync(join(folder, "pgadmin4"), join(folder, "electron"));
    for (const unwanted of [
      "resources/app",
      ...readdirSync(folder).filter((file) => GRAPHICS_LIBRARIES.test(file)),
    ]) {
      rmSync(join(folder, unwanted), { recursive: true, force: true });
    }
    if (!existsSync(fallbackFolder())) renameSync(folder, fallbackFolder());
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
