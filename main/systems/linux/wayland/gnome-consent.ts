/*
 * GNOME asks the user before it lets an app inhibit its shortcuts, and Chromium does not pass the answer
 * on. GNOME stores it for an app that has a desktop file. For any other, we can only see whether a shortcut reaches us.
 */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { InputEvent } from "electron";
import { desktopName } from "../../../../package.json";
import type { Bus, Service } from "../dbus";

export type Answer = "granted" | "refused";

export interface AnswerStore {
  read(): Answer | undefined;
  /** Removes Playpen's own entry, so that GNOME asks again. */
  forget(): void;
}

const PERMISSION_STORE: Service = {
  name: "org.freedesktop.impl.portal.PermissionStore",
  path: "/org/freedesktop/impl/portal/PermissionStore",
  interface: "org.freedesktop.impl.portal.PermissionStore",
};
const ENTRY = ["gnome", "shortcuts-inhibitor", desktopName];

function hasDesktopFile(): boolean {
  const { XDG_DATA_HOME, XDG_DATA_DIRS } = process.env;
  const folders = (XDG_DATA_DIRS || "/usr/local/share:/usr/share").split(":");
  return [XDG_DATA_HOME || join(homedir(), ".local/share"), ...folders].some((folder) =>
    existsSync(join(folder, "applications", desktopName)),
  );
}

export function gnomeAnswerStore(sessionBus: Bus | undefined): AnswerStore {
  // GNOME ignores an answer that was stored for a copy which has since been uninstalled.
  const bus = hasDesktopFile() ? sessionBus : undefined;
  return {
    read() {
      const stored = bus?.call(PERMISSION_STORE, "GetPermission", ...ENTRY);
      if (stored === undefined) return undefined;
      return stored === "GRANTED" ? "granted" : "refused";
    },
    forget: () => void bus?.call(PERMISSION_STORE, "DeletePermission", ...ENTRY),
  };
}

/** GNOME keeps the prompt's answer for as long as the window lives, and so does this. */
export class GnomeConsent {
  readonly #store: AnswerStore;
  #answer: Answer | undefined;
  #isAltDown = false;
  #wasLastKeyAlt = false;

  constructor(store: AnswerStore) {
    this.#store = store;
    this.#answer = store.read();
  }

  get answer(): Answer | undefined {
    return this.#answer;
  }

  checkStore(): void {
    this.#answer ??= this.#store.read();
  }

  /** Alt+Tab reaches the page only if GNOME has given it up. */
  sawInput({ type, key }: InputEvent & { readonly key?: string }): void {
    if (key === undefined) return;
    if (key === "Tab" && type !== "keyUp" && this.#isAltDown) this.#answer ??= "granted";
    this.#wasLastKeyAlt = key === "Alt";
    if (key === "Alt") this.#isAltDown = type !== "keyUp";
  }

  /** Losing the focus straight after Alt means that GNOME's window switcher took it, so consent was refused. */
  lostFocus(): void {
    if (this.#wasLastKeyAlt) this.#answer ??= "refused";
    this.#isAltDown = this.#wasLastKeyAlt = false;
  }

  forget(): void {
    this.#store.forget();
    this.#answer = undefined;
  }
}
