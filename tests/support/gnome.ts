import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startBus, startLogind } from "./buses";
import { KEYCODES } from "./keycodes";
import { scratchFolder, sleep, start, until } from "./processes";
import { pathWithStandInLocker } from "./screen-locker";

const SHELL = ["--unsafe-mode", "--sm-disable", "--wayland", "--no-x11", "--headless"];
/** A keyboard and a mouse inside the compositor, whose events take the same path as real ones. */
const ADD_DEVICES = `
  const seat = imports.gi.Clutter.get_default_backend().get_default_seat();
  globalThis.mouse = seat.create_virtual_device(imports.gi.Clutter.InputDeviceType.POINTER_DEVICE);
  globalThis.keyboard = seat.create_virtual_device(imports.gi.Clutter.InputDeviceType.KEYBOARD_DEVICE);
  Main.overview.hide();`;
const NOW = "imports.gi.GLib.get_monotonic_time()";
const X_KEYCODE_OFFSET = 8;

/** GNOME Shell on Wayland with no screen, and with a home folder and buses of its own. */
export async function startGnome({ hasDesktopFile }: { hasDesktopFile: boolean }) {
  const folder = scratchFolder();
  const env: NodeJS.ProcessEnv = {
    PATH: pathWithStandInLocker(folder),
    HOME: folder,
    LANG: "en_US.UTF-8",
    NO_AT_BRIDGE: "1",
    XDG_RUNTIME_DIR: join(folder, "run"),
    XDG_CURRENT_DESKTOP: "GNOME",
    XDG_SESSION_TYPE: "wayland",
    WAYLAND_DISPLAY: "wayland-test",
  };
  mkdirSync(env.XDG_RUNTIME_DIR!, { mode: 0o700 });
  if (hasDesktopFile) {
    const applications = join(folder, ".local/share/applications");
    mkdirSync(applications, { recursive: true });
    writeFileSync(
      join(applications, "playpen.desktop"),
      "[Desktop Entry]\nType=Application\nName=Playpen\nExec=true\n",
    );
  }
  await startLogind(folder, env);
  env.DBUS_SESSION_BUS_ADDRESS = await startBus(join(folder, "session-bus"), env);
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe", timeout: 20_000 }).trim();
  run("gsettings", "set", "org.gnome.shell", "welcome-dialog-last-shown-version", "'99'");
  run("gsettings", "set", "org.gnome.mutter", "dynamic-workspaces", "false");
  run("gsettings", "set", "org.gnome.desktop.interface", "enable-animations", "false");
  const shell = start(
    "gnome-shell",
    [...SHELL, "--virtual-monitor", "1024x600", "--wayland-display", env.WAYLAND_DISPLAY!],
    { env },
  );

  const callArgs = (path: string, method: string, ...args: string[]) => [
    "call",
    "--session",
    "-d",
    "org.gnome.Shell",
    "-o",
    `/org/gnome/${path}`,
    "-m",
    `org.gnome.${method}`,
    ...args,
  ];
  /** Runs JavaScript inside the shell, and gives its value as JSON text. */
  function evaluate(code: string) {
    const reply = run("gdbus", ...callArgs("Shell", "Shell.Eval", JSON.stringify(code)));
    if (!reply.startsWith("(true")) throw new Error(`${code}: ${reply}`);
    return reply.slice("(true, '".length, -"')".length);
  }
  await until(
    "GNOME Shell",
    () =>
      promisify(execFile)("gdbus", callArgs("Shell", "Shell.Eval", "'Main.layoutManager._startingUp'"), {
        env,
      }).then(
        ({ stdout }) => stdout.includes("(true, 'false')"),
        () => sleep(200, false),
      ),
    60_000,
  ).catch((error) => {
    throw new Error(`${error.message}:\n${shell.output()}`);
  });
  evaluate(ADD_DEVICES);

  const keys = (codes: string[], state: 0 | 1) =>
    codes
      .map((code) => `keyboard.notify_key(${NOW}, ${KEYCODES[code] - X_KEYCODE_OFFSET}, ${state});`)
      .join("");
  const input = {
    down: (...codes: string[]) => void evaluate(keys(codes, 1)),
    up: (...codes: string[]) => void evaluate(keys(codes, 0)),
    async press(...chords: string[]) {
      for (const codes of chords.map((chord) => chord.split("+"))) {
        input.down(...codes);
        input.up(...codes.toReversed());
      }
    },
    move: (x: number, y: number) => void evaluate(`mouse.notify_absolute_motion(${NOW}, ${x}, ${y})`),
    async click(x: number, y: number) {
      input.move(x, y);
      for (const state of [1, 0]) evaluate(`mouse.notify_button(${NOW}, 1, ${state})`);
    },
    wheelDown: () => void evaluate(`mouse.notify_discrete_scroll(${NOW}, 1, 1)`),
  };
  input.move(500, 300);

  return {
    folder,
    env,
    input,
    run,
    evaluate,
    screen: {
      save: (path: string) =>
        run("gdbus", ...callArgs("Shell/Screenshot", "Shell.Screenshot.Screenshot", "false", "false", path)),
    },
    isOverviewOpen: () => evaluate("Main.overview.visible") === "true",
    isPromptOpen: () => evaluate("Main.modalCount > 0 && !Main.overview.visible") === "true",
    workspace: () => Number(evaluate("global.workspace_manager.get_active_workspace_index()")),
  };
}

export type Gnome = Awaited<ReturnType<typeof startGnome>>;
