import { closeSync } from "node:fs";
import type { Bus, Service } from "./dbus";

export interface PowerKeys {
  /** Whether logind granted the inhibitor when it was last asked. */
  readonly canBeInhibited: boolean;
  /** Whether a program is running that shows a password screen when logind asks for one. */
  readonly hasScreenLocker: boolean;
  inhibit(): void;
  allow(): void;
}

const LOGIND: Service = {
  name: "org.freedesktop.login1",
  path: "/org/freedesktop/login1",
  interface: "org.freedesktop.login1.Manager",
};
const SCREEN_SAVERS = ["freedesktop", "gnome", "cinnamon", "mate", "xfce"].map(
  (maker) => `org.${maker}.ScreenSaver`,
);

/** What a Linux desktop offers over D-Bus: inhibiting the power keys, and signals about the screen lock. */
export class Logind implements PowerKeys {
  #bus: Bus | undefined;
  hasScreenLocker = false;
  #isWanted = false;
  #wasGranted = false;
  /** The inhibitor lasts while this descriptor is open, so it cannot outlive the process. */
  #inhibitor: number | undefined;

  /** Does nothing where there is no bus. Electron itself reports the screen lock only on other systems. */
  connect(
    systemBus: Bus | undefined,
    sessionBus: Bus | undefined,
    onScreenLock: (isLocked: boolean) => void,
  ): void {
    this.#bus = systemBus;
    // Asked even before the lock, so that the welcome can say whether it will work.
    const isWanted = this.#isWanted;
    this.inhibit();
    if (!isWanted) this.allow();

    const session = this.#bus?.call(LOGIND, "GetSession", process.env.XDG_SESSION_ID ?? "auto");
    if (session !== undefined) {
      const filter = `interface='org.freedesktop.login1.Session',path='${session}'`;
      this.#bus?.onSignal("Lock", filter, () => onScreenLock(true));
      this.#bus?.onSignal("Unlock", filter, () => onScreenLock(false));
      this.hasScreenLocker = SCREEN_SAVERS.some((name) => sessionBus?.isRunning({ name }));
    }
    for (const saver of SCREEN_SAVERS) {
      sessionBus?.onSignal("ActiveChanged", `interface='${saver}'`, (isActive) =>
        onScreenLock(isActive === 1),
      );
    }
  }

  get canBeInhibited(): boolean {
    return this.#wasGranted;
  }

  /** Only the keys: closing the lid, and shutting down by any other means, work as ever. */
  inhibit(): void {
    this.#isWanted = true;
    if (this.#inhibitor !== undefined) return;
    const keys = "handle-power-key:handle-suspend-key:handle-hibernate-key";
    const descriptor = this.#bus?.call(LOGIND, "Inhibit", keys, "Playpen", "A child is playing", "block");
    if (typeof descriptor === "number") this.#inhibitor = descriptor;
    this.#wasGranted = this.#inhibitor !== undefined;
  }

  allow(): void {
    this.#isWanted = false;
    if (this.#inhibitor !== undefined) closeSync(this.#inhibitor);
    this.#inhibitor = undefined;
  }
}
