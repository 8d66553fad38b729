import { join } from "node:path";
import { expect } from "vitest";
import { startBus, startPortal } from "./buses";
import type { Desktop } from "./desktop";
import { until } from "./processes";

export const SLAP = ["KeyF", "KeyG", "KeyH"];

/** GTK's dialog is shown by Playpen's second process, and the portal's by the desktop. */
export const DIALOG_OWNERS = ["GTK", "the portal"] as const;

export async function giveDialogsTo(owner: (typeof DIALOG_OWNERS)[number], { env, folder }: Desktop) {
  if (owner === "GTK") return;
  if (!env.DBUS_SESSION_BUS_ADDRESS!.startsWith("unix:"))
    env.DBUS_SESSION_BUS_ADDRESS = await startBus(join(folder, "session-bus"), env);
  await startPortal(env);
}

/** The id of the window with this title, whether or not it is minimised. */
export function windowCalled({ run }: Desktop, title: string) {
  const ids = run("xprop", "-root", "_NET_CLIENT_LIST").match(/0x\w+/g) ?? [];
  return ids.find((id) => {
    try {
      return run("xdotool", "getwindowname", id) === title;
    } catch {
      // It has closed meanwhile.
      return false;
    }
  });
}

/** Waits until the dialog is in front and has the keyboard. Gives its window, and the command line of its process. */
export async function untilDialog(desktop: Desktop, title: string) {
  const id = await until("the dialog", () => windowCalled(desktop, title));
  await expect.poll(() => desktop.run("xprop", "-root", "_NET_ACTIVE_WINDOW")).toContain(id);
  await expect.poll(() => desktop.run("xprop", "-root", "_NET_CLIENT_LIST_STACKING").endsWith(id)).toBe(true);
  return { id, program: desktop.run("ps", "-o", "args=", desktop.run("xdotool", "getwindowpid", id)) };
}

/** Keeps a hand on the keys until `isLocked`, and waits for the dialog to go. */
export async function slapDialog(desktop: Desktop, title: string, isLocked: () => boolean) {
  desktop.input.down(...SLAP);
  await until("the lock", isLocked).finally(() => desktop.input.up(...SLAP));
  await until("the dialog to close", () => !windowCalled(desktop, title));
}
