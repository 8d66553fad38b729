/* Gets the machine ready for a suite that runs the real app, then runs it. Other arguments go to vitest. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findRuntime } from "./launcher/runtime";
import { SetupError } from "./launcher/setup-error";
import { ensurePackages, RUNTIME_PACKAGES } from "./launcher/system-packages";
import { ROOT } from "./root";

const DESKTOP = [
  ...RUNTIME_PACKAGES,
  "xvfb",
  "openbox",
  "xterm",
  "xdotool",
  "x11-utils",
  "x11-xserver-utils",
  "x11-xkb-utils",
  "pulseaudio",
  "pulseaudio-utils",
];

const SUITES: Readonly<
  Record<string, { readonly packages: readonly string[]; readonly platforms: readonly NodeJS.Platform[] }>
> = {
  desktop: {
    packages: [
      ...DESKTOP,
      "xfwm4",
      "xfconf",
      "dbus",
      "python3-dbusmock",
      "libglib2.0-bin",
      "sway",
      "xclip",
      "speech-dispatcher",

      "libspeechd2",
    ],
    platforms: ["linux"],
  },
  windows: { packages: ["xvfb", "openbox", "wine", "wine64"], platforms: ["linux", "win32"] },
  install: { packages: [...DESKTOP, "git"], platforms: ["linux"] },
  launch: { packages: DESKTOP, platforms: ["linux", "win32", "darwin"] },
  bench: { packages: [...DESKTOP, "bambam"], platforms: ["linux"] },
  screenshots: { packages: DESKTOP, platforms: ["linux"] },
};

async function runSuite(name: string, args: readonly string[]): Promise<number> {
  const suite = SUITES[name];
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
    [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--project", name, ...args],
    {
      cwd: ROOT,
      stdio: "inherit",
      env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder },
    },
  );
  return vitest.status ?? 1;
}

const [name = "", ...args] = process.argv.slice(2);
process.exitCode = await runSuite(name, args).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  return 1;
});
