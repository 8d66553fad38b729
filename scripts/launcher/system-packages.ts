import { spawnSync } from "node:child_process";
import { SetupError } from "./setup-error";

/** Debian's names for what Electron and uiohook need. */
export const RUNTIME_PACKAGES = ["libgtk-3-0", "libnss3", "libasound2", "libgbm1", "libxt6", "libxtst6"];

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Names that a package only provides count too: Debian 13 has `libgtk-3-0` as `libgtk-3-0t64`. */
function installedPackages(): Set<string> | undefined {
  const { stdout, error } = spawnSync(
    "dpkg-query",
    ["-W", "-f=${db:Status-Status} ${Package} ${Provides}\n"],
    { encoding: "utf8", maxBuffer: 2 ** 26 },
  );
  if (error) return undefined;
  return new Set(
    stdout
      .split("\n")
      .filter((line) => line.startsWith("installed "))
      .flatMap((line) => line.split(/[ ,]+/)),
  );
}

/** The name to install by, on releases where the old one has become ambiguous. */
function installableName(name: string): string {
  return spawnSync("apt-cache", ["show", `${name}t64`], { stdio: "ignore" }).status === 0
    ? `${name}t64`
    : name;
}

/** As root on Debian, installs those that are missing. Otherwise throws with the command that would. */
export function ensurePackages(wanted: readonly string[]): void {
  const installed = installedPackages();
  if (!installed) {
    console.error(
      `playpen: this is not Debian, so check by hand for the equivalents of: ${wanted.join(" ")}`,
    );
    return;
  }
  const missing = wanted.filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  const install = (): string[] => [
    "install",
    "-y",
    "--no-install-recommends",
    ...missing.map(installableName),
  ];
  if (!isRoot())
    throw new SetupError(
      `Some system packages are missing. Install them with:\n  sudo apt-get ${install().join(" ")}`,
    );

  console.error(`playpen: installing ${missing.join(" ")}`);
  const aptGet = (args: string[]): boolean =>
    spawnSync("apt-get", ["-qq", ...args], {
      stdio: ["ignore", "ignore", "inherit"],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    }).status === 0;
  aptGet(["update"]);
  if (!aptGet(install())) throw new SetupError(`This failed: apt-get ${install().join(" ")}`);
}
