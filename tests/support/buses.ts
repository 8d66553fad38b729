import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { start, until } from "./processes";

export const LOGIND_PATH = "/org/freedesktop/login1";

/** A D-Bus of the test's own. The services that it starts are in its process group, and end with it. */
export function startBus(socket: string, env: NodeJS.ProcessEnv) {
  // The document portal would mount a file system in the scratch home, and leave it there when it is killed. A test
  // that opens dialogs starts the other with `startPortal`.
  const dataHome = join(env.HOME!, ".local/share");
  const services = join(dataHome, "dbus-1/services");
  mkdirSync(services, { recursive: true });
  for (const name of ["org.freedesktop.portal.Desktop", "org.freedesktop.portal.Documents"])
    writeFileSync(join(services, `${name}.service`), `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`);
  const args = ["--session", "--nofork", "--print-address", `--address=unix:path=${socket}`];
  const bus = start("dbus-daemon", args, { env: { ...env, XDG_DATA_HOME: dataHome } });
  return until("the bus", () => /^unix:\S+/m.exec(bus.output())?.[0]) as Promise<string>;
}

/** Adds to `env` a stand-in for the system bus, with python-dbusmock's logind and one session on it. */
export async function startLogind(folder: string, env: NodeJS.ProcessEnv) {
  const address = await startBus(join(folder, "system-bus"), env);
  Object.assign(env, { DBUS_SYSTEM_BUS_ADDRESS: address, XDG_SESSION_ID: "c1" });
  start("/usr/bin/python3", ["-m", "dbusmock", "--system", "--template", "logind"], { env });
  const call = (path: string, method: string, ...args: string[]) =>
    spawnSync(
      "gdbus",
      [
        "call",
        "--system",
        "-d",
        "org.freedesktop.login1",
        "-o",
        path,
        "-m",
        `org.freedesktop.${method}`,
        ...args,
      ],
      { env, encoding: "utf8" },
    ).stdout;
  const user = String(process.getuid!());
  await until("logind", () =>
    call(LOGIND_PATH, "DBus.Mock.AddSession", "c1", "seat0", user, "parent", "true"),
  );
  return { address, call };
}

/** The desktop's portal, which then owns every file dialog. `env` must have a session bus and a display. */
export async function startPortal(env: NodeJS.ProcessEnv) {
  env.XDG_CURRENT_DESKTOP = "GNOME";
  for (const [program, name] of [
    ["xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk"],
    ["xdg-desktop-portal", "org.freedesktop.portal.Desktop"],
  ]) {
    start(`/usr/libexec/${program}`, ["--replace"], { env });
    const ask = [
      "call",
      "--session",
      "-d",
      "org.freedesktop.DBus",
      "-o",
      "/",
      "-m",
      "org.freedesktop.DBus.NameHasOwner",
      name,
    ];
    await until(
      program,
      () => spawnSync("gdbus", ask, { env, encoding: "utf8" }).stdout.includes("true"),
      60_000,
    );
  }
}
