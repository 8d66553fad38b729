import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startBus } from "./buses";
import { start, until } from "./processes";

/** Each shortcut as our keys, as openbox spells it, and as xfwm4 does, with an action of xfwm4's own. */
export const SHORTCUTS = [
  { keys: "AltLeft+Tab", openbox: "A-Tab", xfwm4: "&lt;Alt&gt;Tab" },
  { keys: "AltLeft+F4", openbox: "A-F4", xfwm4: "&lt;Alt&gt;F4" },
  { keys: "AltLeft+Space", openbox: "A-space", xfwm4: "&lt;Alt&gt;space" },
  { keys: "ControlLeft+Escape", openbox: "C-Escape", xfwm4: "&lt;Primary&gt;Escape" },
  { keys: "ControlLeft+AltLeft+ArrowRight", openbox: "C-A-Right", xfwm4: "&lt;Primary&gt;&lt;Alt&gt;Right" },
  { keys: "MetaLeft+KeyD", openbox: "W-d", xfwm4: "&lt;Super&gt;d" },
  { keys: "MetaRight", openbox: "Super_R", xfwm4: "Super_R" },
  { keys: "PrintScreen", openbox: "Print", xfwm4: "Print" },
  { keys: "AudioVolumeUp", openbox: "XF86AudioRaiseVolume", xfwm4: "XF86AudioRaiseVolume" },
];

/** Every shortcut, and Alt-drag, leaves a file named after it in `markers`. */
function startOpenbox(folder: string, env, closesOnAltF4: boolean) {
  const touch = (name: string) =>
    `<action name="Execute"><command>touch ${folder}/markers/${name}</command></action>`;
  const action = (keys: string) =>
    closesOnAltF4 && keys === "AltLeft+F4" ? '<action name="Close"/>' : touch(keys);
  const bindings = SHORTCUTS.map(
    ({ keys, openbox }) => `<keybind key="${openbox}">${action(keys)}</keybind>`,
  );
  writeFileSync(
    join(folder, "rc.xml"),
    `<openbox_config xmlns="http://openbox.org/3.4/rc">
      <keyboard>${bindings.join("")}</keyboard>
      <mouse><context name="Frame"><mousebind button="A-Left" action="Drag">${touch("Alt-drag")}</mousebind></context></mouse>
    </openbox_config>`,
  );
  start("openbox", ["--config-file", join(folder, "rc.xml")], { env });
}

/** xfwm4 runs no commands, so shortcut number n goes to workspace n + 1 instead. */
function startXfwm4(folder: string, env, compositor: "on" | "off") {
  const settings = join(folder, ".config/xfce4/xfconf/xfce-perchannel-xml");
  mkdirSync(settings, { recursive: true });
  const property = (name: string, type: string, value: string | number) =>
    `<property name="${name}" type="${type}" value="${value}"/>`;
  const group = (name: string, content: string) =>
    `<property name="${name}" type="empty">${content}</property>`;
  const channel = (name: string, content: string) =>
    writeFileSync(
      join(settings, `${name}.xml`),
      `<channel name="${name}" version="1.0">${content}</channel>`,
    );
  const bindings = SHORTCUTS.map(({ xfwm4 }, index) =>
    property(xfwm4, "string", `workspace_${index + 2}_key`),
  );
  channel(
    "xfce4-keyboard-shortcuts",
    group("xfwm4", group("custom", bindings.join("") + property("override", "bool", "true"))),
  );
  channel(
    "xfwm4",
    group(
      "general",
      property("workspace_count", "int", SHORTCUTS.length + 1) +
        property("prevent_focus_stealing", "bool", "true"),
    ),
  );
  start("dbus-run-session", ["xfwm4", `--compositor=${compositor}`], { env });
}

export const KWIN_SUPER_ACTION = "org.kde.KWin,/KWin,org.kde.KWin,nextDesktop";

/** Super alone goes to the next workspace, in place of Plasma's launcher. Ctrl+F2 goes to the second. */
async function startKwin(folder: string, env) {
  mkdirSync(join(folder, ".config"), { recursive: true });
  writeFileSync(
    join(folder, ".config/kwinrc"),
    `[Compositing]\nEnabled=false\n[Desktops]\nNumber=4\n[ModifierOnlyShortcuts]\nMeta=${KWIN_SUPER_ACTION}\n`,
  );
  env.XDG_RUNTIME_DIR = folder;
  env.DBUS_SESSION_BUS_ADDRESS = await startBus(join(folder, "session-bus"), env);
  start("kglobalaccel5", [], { env });
  start("kwin_x11", [], { env });
  // It has workspaces before it is ready, and a Super that is pressed meanwhile can stop Super alone for good.
  const ask = ["call", "--session", "-d", "org.kde.KWin", "-o", "/KWin", "-m", "org.kde.KWin.currentDesktop"];
  await until("KWin to answer", () => spawnSync("gdbus", ask, { env }).status === 0);
}

export const WINDOW_MANAGERS = {
  openbox: startOpenbox,
  xfwm4: (folder: string, env) => startXfwm4(folder, env, "off"),
  "xfwm4 with its compositor": (folder: string, env) => startXfwm4(folder, env, "on"),
  kwin: startKwin,
};
