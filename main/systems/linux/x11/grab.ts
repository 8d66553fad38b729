import koffi from "koffi";
import type { KeyInput } from "#app/input";
import type { Pointer } from "../../native";
import type { LockMode } from "../../adapter";
import type { Keyboard } from "../../thread/lock-loop";
import { keyInputOf } from "./keys";
import { Shield } from "./shield";
import { activate, isViewable } from "./window-state";
import * as x from "./xlib";

const ACTIVATE_GAP_MS = 200;

/**
 * Grabs the keyboard and pointer on a connection of its own, so that neither the window manager nor
 * any other program hears them, and sends each event on to our window. The server drops the grab by
 * itself when the process dies.
 */
export class Grab implements Keyboard {
  readonly #display: Pointer;
  readonly #shield: Shield;
  readonly #event = Buffer.alloc(x.EVENT_BYTES);
  #window = x.NONE;
  #activatedAtMs = -Infinity;
  /** Caps Lock, Num Lock and the layout as the parent left them: a grab does not stop them toggling. */
  #stateBefore: Buffer | undefined;

  constructor() {
    const display = x.XOpenDisplay(null);
    if (!display) throw new Error("Cannot open the X display");
    this.#display = display;
    this.#shield = new Shield(display);
    // Otherwise a held key arrives as a release and a press, over and over.
    x.XkbSetDetectableAutoRepeat(display, 1, null);
  }

  get descriptor(): number {
    return x.XConnectionNumber(this.#display);
  }

  isShown(window: bigint): boolean {
    const isShown = isViewable(this.#display, window);
    const isDue = performance.now() - this.#activatedAtMs > ACTIVATE_GAP_MS;
    if (!isShown && isDue) this.#activate(window);
    return isShown;
  }

  take(window: bigint, { isLockOnly }: LockMode): boolean {
    const isNew = this.#stateBefore === undefined;
    // In Lock only the window may be just the padlock, where any long press would open the question.
    const isHeld = this.#grab(window, isLockOnly ? x.NONE : window);
    // Some desktops keep a window mapped while it is minimised, or while they show the desktop.
    if (isHeld && isNew) this.#activate(window);
    // Whoever else has the keyboard may be a password prompt, which the parent must be able to click.
    if (isHeld && isLockOnly) this.#shield.raise();
    else this.#shield.remove();
    return isHeld;
  }

  #activate(window: bigint): void {
    this.#activatedAtMs = performance.now();
    activate(this.#display, window);
  }

  #grab(window: bigint, confineTo: bigint): boolean {
    const display = this.#display;
    if (window !== this.#window) x.XSelectInput(display, window, x.STRUCTURE_NOTIFY_MASK);
    this.#window = window;
    const mode = x.GRAB_MODE_ASYNC;
    // Grab the root window. A grab on our own window would end when that is hidden, and let a key through.
    const root = BigInt(x.XDefaultRootWindow(display));
    if (x.XGrabKeyboard(display, root, 0, mode, mode, x.CURRENT_TIME) !== x.GRAB_SUCCESS) return false;
    this.#stateBefore ??= this.#keyboardState();
    const status = x.XGrabPointer(
      display,
      window,
      0,
      x.POINTER_EVENTS_MASK,
      mode,
      mode,
      confineTo,
      x.NONE,
      x.CURRENT_TIME,
    );
    if (status !== x.GRAB_NOT_VIEWABLE) this.#keepFocus();
    return status === x.GRAB_SUCCESS;
  }

  release(): void {
    if (this.#window === x.NONE) return;
    const display = this.#display;
    if (this.#stateBefore) {
      x.XkbLockModifiers(
        display,
        x.XKB_USE_CORE_KEYBOARD,
        x.ALL_MODIFIERS,
        this.#stateBefore.readUInt8(x.XKB_LOCKED_MODIFIERS_OFFSET),
      );
      x.XkbLockGroup(
        display,
        x.XKB_USE_CORE_KEYBOARD,
        this.#stateBefore.readUInt8(x.XKB_LOCKED_GROUP_OFFSET),
      );
    }
    this.#shield.remove();
    x.XUngrabKeyboard(display, x.CURRENT_TIME);
    x.XUngrabPointer(display, x.CURRENT_TIME);
    x.XSync(display, 0);
    this.#window = x.NONE;
    this.#stateBefore = undefined;
  }

  /** Passes on all that has arrived. Returns whether the window was hidden or shown, which calls for a new grab. */
  forward(onKey: (input: KeyInput) => void): boolean {
    let hasWindowChanged = false;
    while (x.XPending(this.#display) > 0) {
      x.XNextEvent(this.#display, this.#event);
      const type = this.#event.readInt32LE(0);
      hasWindowChanged ||= type === x.UNMAP_NOTIFY || type === x.MAP_NOTIFY;
      if (type < x.KEY_PRESS || type > x.MOTION_NOTIFY || this.#window === x.NONE) continue;
      koffi.encode(this.#event, x.EVENT_WINDOW_OFFSET, "ulong", this.#window);
      // With no mask, the event goes to the client that made the window: Chromium, and nobody else.
      x.XSendEvent(this.#display, this.#window, 0, x.NO_EVENT_MASK, this.#event);
      if (type <= x.KEY_RELEASE) onKey(this.#readKey(type === x.KEY_PRESS));
    }
    return hasWindowChanged;
  }

  #readKey(isDown: boolean): KeyInput {
    const keycode = this.#event.readUInt32LE(x.EVENT_KEYCODE_OFFSET);
    const group = (this.#event.readUInt32LE(x.EVENT_STATE_OFFSET) >> x.STATE_GROUP_SHIFT) & 0b11;
    // A key that is the same in every layout, such as Ctrl, has a symbol only in the first.
    const keysymIn = (layout: number): number => x.XkbKeycodeToKeysym(this.#display, keycode, layout, 0);
    return keyInputOf(keycode, keysymIn(group) || keysymIn(0), isDown);
  }

  /** Chromium ignores keys without the focus, and a window manager may refuse a polite request for it. */
  #keepFocus(): void {
    const focus: [number] = [0];
    x.XGetInputFocus(this.#display, focus, [0]);
    if (BigInt(focus[0]) !== this.#window)
      x.XSetInputFocus(this.#display, this.#window, x.REVERT_TO_PARENT, x.CURRENT_TIME);
  }

  #keyboardState(): Buffer | undefined {
    const state = Buffer.alloc(x.XKB_STATE_BYTES);
    return x.XkbGetState(this.#display, x.XKB_USE_CORE_KEYBOARD, state) === 0 ? state : undefined;
  }
}
