import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Framebuffer } from "./framebuffer";
import { scratchFolder, start, until } from "./processes";
import { pathWithStandInLocker } from "./screen-locker";
import { SHORTCUTS, WINDOW_MANAGERS } from "./window-managers";
import { connectInput } from "./x-input";
import { X_SERVERS } from "./x-servers";

export interface DesktopOptions {
  size?: string;
  server?: keyof typeof X_SERVERS;
  manager?: keyof typeof WINDOW_MANAGERS;
  closesOnAltF4?: boolean;
}

/** A real X server with a real window manager, a home folder and nothing of the machine's own session. */
export async function startDesktop({
  size = "1024x600",
  server = "Xvfb",
  manager = "openbox",
  closesOnAltF4 = false,
}: DesktopOptions = {}) {
  const folder = scratchFolder();
  const markers = join(folder, "markers");
  mkdirSync(markers);
  const started = await X_SERVERS[server](folder, size);
  const { display } = started;
  const screen = started.screen as Framebuffer;
  const env: NodeJS.ProcessEnv = {
    PATH: pathWithStandInLocker(folder),
    HOME: folder,
    DISPLAY: display,
    LANG: "en_US.UTF-8",
    NO_AT_BRIDGE: "1",
    // Otherwise a program that wants a bus starts one, which outlives the test.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  const input = connectInput(display);
  onTestFinished(() => input.close());
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe", timeout: 20_000 }).trim();

  await WINDOW_MANAGERS[manager](folder, env, closesOnAltF4);
  await until(manager, () => spawnSync("xdotool", ["get_desktop"], { env }).status === 0);

  /** The workspace in use. The first is in use afterwards. */
  function takeWorkspace() {
    const workspace = Number(run("xdotool", "get_desktop"));
    if (workspace !== 0) run("xdotool", "set_desktop", "0");
    return workspace;
  }

  return {
    takeWorkspace,
    folder,
    env,
    input,
    screen,
    run,
    /** The shortcuts that the window manager has acted on since this was last asked. */
    takeFiredShortcuts() {
      if (manager.startsWith("xfwm4")) {
        const workspace = takeWorkspace();
        return workspace === 0 ? [] : [SHORTCUTS[workspace - 1].keys];
      }
      const fired = readdirSync(markers);
      for (const name of fired) rmSync(join(markers, name));
      return fired;
    },
    /** A terminal that has the focus and writes down all that is typed into it. */
    async openWitness(name = "witness") {
      const file = join(folder, `${name}.txt`);
      start(
        "xterm",
        [
          "-T",
          name,
          "-bg",
          "#ffffff",
          "-geometry",
          "60x20+0+0",
          "-e",
          "sh",
          "-c",
          `stty raw -echo; exec cat > ${file}`,
        ],
        { env },
      );
      await until(name, () => existsSync(file));
      const id = run("xdotool", "search", "--sync", "--onlyvisible", "--name", `^${name}$`);
      return { id, typed: () => readFileSync(file, "utf8") };
    },
  };
}

export type Desktop = Awaited<ReturnType<typeof startDesktop>>;
