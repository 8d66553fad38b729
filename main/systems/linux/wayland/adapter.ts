import type { BrowserWindow, Event, InputEvent } from "electron";
import type { LockState, PermissionState } from "#app/kiosk";
import { messageOf } from "../../../base/errors";
import type { AdapterEvents, LockAdapter } from "../../adapter";
import { linuxReport, type LinuxParts } from "../report";
import type { GnomeConsent } from "./gnome-consent";
import { ignoreHeldEscape } from "./held-escape";

/**
 * Keyboard lock works only in page fullscreen, which needs a user gesture that only main can grant.
 * Unlocking first replaces an inhibitor that the compositor has switched off.
 */
const ARM = `(async () => {
  if (!document.fullscreenElement) await document.documentElement.requestFullscreen();
  navigator.keyboard.unlock();
  await navigator.keyboard.lock();
})()`;
const DISARM = "navigator.keyboard.unlock()";
const RETRY_MS = 500;
const REFUSALS_BEFORE_FAILURE = 6;
/** GNOME's prompt takes the focus. A window that keeps it for this many checks has no prompt over it. */
const CHECKS_WITHOUT_PROMPT = 3;
const CONSENT_CHECK_MS = 250;

export interface WaylandParts extends LinuxParts {
  /** Absent under any other compositor: those may keep some shortcuts, and never tell us. */
  readonly consent: GnomeConsent | undefined;
  readonly restartApp: () => void;
}

/** Asks the compositor to inhibit its shortcuts, which it does only while the window has the focus. */
export class WaylandAdapter implements LockAdapter {
  readonly #parts: WaylandParts;
  readonly #events: AdapterEvents;
  #window: BrowserWindow | undefined;
  #stopListening: (() => void) | undefined;
  #retry: NodeJS.Timeout | undefined;
  /** Numbers the attempts to lock. A new one aborts the one before, whose result then means nothing. */
  #attempt = 0;
  #refusals = 0;
  #isArmed = false;
  #hasAskedCompositor = false;
  #hasBorrowed = false;
  #focusedChecks = 0;
  #state: LockState | undefined;

  constructor(parts: WaylandParts, events: AdapterEvents) {
    this.#parts = parts;
    this.#events = events;
  }

  get report(): LockAdapter["report"] {
    const { consent } = this.#parts;
    const yieldsShortcuts = consent !== undefined && consent.answer !== "refused";
    return linuxReport({ system: "wayland", yieldsShortcuts, permission: this.#permission }, this.#parts);
  }

  get #permission(): PermissionState | undefined {
    const { consent } = this.#parts;
    if (!consent || consent.answer === "granted") return undefined;
    if (consent.answer === "refused") return "refused";
    if (!this.#window) return "needed";
    return this.#focusedChecks < CHECKS_WITHOUT_PROMPT ? "asking" : "checking";
  }

  engage(window: BrowserWindow): void {
    const { powerKeys, consent } = this.#parts;
    const page = window.webContents;
    this.#window = window;
    powerKeys.inhibit();

    // Leaving fullscreen ends the lock, and so does a reload of the page.
    const armAgain = (): void => {
      this.#isArmed = false;
      this.#update();
      this.#armIn(0);
    };
    const onFocus = (): void => (this.#permission ? this.#update() : armAgain());
    const onBlur = (): void => {
      if (this.#state === "held")
        this.#events.onFault("Playpen was hidden or left; it locks again on return");
      this.#focusedChecks = 0;
      consent?.lostFocus();
      this.#update();
    };
    // `before-input-event` is not sent for the keys that a keyboard lock covers.
    const onKey = (_: Event, input: InputEvent): void => {
      if (this.#permission === "checking") consent?.sawInput(input);
    };
    const consentTimer = consent && setInterval(() => this.#checkConsent(consent), CONSENT_CHECK_MS);
    page.on("leave-html-full-screen", armAgain).on("did-finish-load", armAgain).on("input-event", onKey);
    window.on("focus", onFocus).on("blur", onBlur);
    const stopIgnoringEscape = ignoreHeldEscape(page);
    this.#stopListening = () => {
      stopIgnoringEscape();
      clearInterval(consentTimer);
      page.off("leave-html-full-screen", armAgain).off("did-finish-load", armAgain).off("input-event", onKey);
      window.off("focus", onFocus).off("blur", onBlur);
      // Not awaited: a dead page never answers, and holds no lock either.
      page.executeJavaScript(DISARM).catch((error: unknown) => this.#events.onFault(messageOf(error)));
    };
    this.#armIn(0);
  }

  async release(): Promise<void> {
    clearTimeout(this.#retry);
    this.#attempt++;
    this.#stopListening?.();
    this.#stopListening = this.#window = this.#state = undefined;
    this.#isArmed = this.#hasBorrowed = false;
    this.#focusedChecks = 0;
    this.#parts.powerKeys.allow();
    this.#parts.settings.restore();
  }

  async askPermission(): Promise<void> {
    this.#parts.consent?.forget();
    // GNOME remembers a refusal for as long as the window lives, so asking again needs a restart.
    if (this.#hasAskedCompositor) this.#parts.restartApp();
  }

  dispose(): Promise<void> {
    return this.release();
  }

  #armIn(delayMs: number): void {
    clearTimeout(this.#retry);
    const attempt = ++this.#attempt;
    this.#retry = setTimeout(() => void this.#arm(attempt), delayMs);
  }

  async #arm(attempt: number): Promise<void> {
    if (this.#permission === "refused") return this.#update();
    this.#hasAskedCompositor = true;
    try {
      await this.#window?.webContents.executeJavaScript(ARM, true);
      if (attempt !== this.#attempt) return;
      this.#refusals = 0;
      this.#isArmed = true;
      this.#update();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (++this.#refusals >= REFUSALS_BEFORE_FAILURE) this.#tell("failed", messageOf(error));
      this.#armIn(RETRY_MS);
    }
  }

  #checkConsent(consent: GnomeConsent): void {
    if (this.#state === "held") return;
    const before = this.#permission;
    consent.checkStore();
    if (this.#isArmed && this.#window?.isFocused()) this.#focusedChecks++;
    this.#update();
    if (this.#permission !== before) this.#events.onReportChange();
  }

  #update(): void {
    if (!this.#window) return;
    if (this.#permission === "refused") return this.#tell("failed");
    if (this.#permission) return this.#tell("busy");
    // Change the settings only after consent. GNOME's prompt mentions Super+Esc, and a refusal must change nothing.
    if (!this.#hasBorrowed) this.#parts.settings.borrow();
    this.#hasBorrowed = true;
    if (!this.#isArmed) return this.#tell("lost");
    this.#tell(this.#window.isFocused() ? "held" : "busy");
  }

  #tell(state: LockState, failure?: string): void {
    if (state === this.#state) return;
    this.#state = state;
    this.#events.onState(state, failure);
  }
}
