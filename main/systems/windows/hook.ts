import koffi from "koffi";
import type { KeyInput } from "#app/input";
import type { LockMode } from "../adapter";
import type { Keyboard } from "../thread/lock-loop";
import type { Pointer } from "../native";
import { isElevated } from "./elevation";
import { placeOf } from "./foreground";
import { KeyPolicy } from "./key-policy";
import { OWN_KEY_TAG } from "./own-keys";
import { PointerFence } from "./pointer";
import * as win32 from "./win32";

/** Windows drops a hook that once answered too slowly and tells nobody, so it is renewed this often. */
const RENEW_MS = 2000;
const SWALLOW = 1;

export interface HookEvents {
  readonly onKey: (input: KeyInput, isSwallowed: boolean) => void;
  readonly onFault: (message: string) => void;
}

/** A low-level keyboard hook. Windows calls it on this thread, from inside `GetMessageW`. */
export class Hook implements Keyboard {
  readonly #events: HookEvents;
  readonly #fence = new PointerFence();
  readonly #onKey = koffi.register(
    (code: number, message: number, event: Pointer) => this.#filter(code, message, event),
    win32.HOOK_PROCEDURE,
  );
  /** Ctrl+Alt+Del and Win+L lead to another desktop, where the keys come up unseen. */
  readonly #onDesktopSwitch = koffi.register(() => this.#releaseKeys(), win32.WIN_EVENT_PROCEDURE);
  #policy = new KeyPolicy([]);
  #hook: Pointer | undefined;
  /** It only listens, so it stays until the thread ends. */
  #desktopHook: Pointer | null = null;
  #hookedAtMs = 0;
  #window = 0n;

  constructor(events: HookEvents) {
    this.#events = events;
  }

  isShown(signedHandle: bigint): boolean {
    const window: Pointer = BigInt.asUintN(64, signedHandle);
    return win32.IsIconic(window) === 0 && !placeOf(window).isCloaked;
  }

  /** While an elevated window is in front, the hook gets no keys. */
  take(signedHandle: bigint, { isTyping, isLockOnly }: LockMode): boolean {
    const window: Pointer = BigInt.asUintN(64, signedHandle);
    this.#window = window;
    if (!this.#hook) this.#begin();
    if (!this.#hook || performance.now() - this.#hookedAtMs >= RENEW_MS) this.#install();
    this.#policy.checkModifiers(win32.isKeyDown);
    this.#policy.isTyping = isTyping;

    const front = win32.GetForegroundWindow();
    // In Lock only the window may be just the padlock, where any long press would open the question.
    if (front === window && !isLockOnly) {
      if (!this.#fence.confineTo(window)) this.#events.onFault("The pointer cannot be kept in the window");
      return true;
    }
    this.#fence.remove();
    if (!front || !isElevated(front)) return true;
    this.#releaseKeys();
    return false;
  }

  release(): void {
    if (this.#hook) win32.UnhookWindowsHookEx(this.#hook);
    this.#hook = undefined;
    this.#fence.remove();
    this.#releaseKeys();
  }

  #begin(): void {
    this.#policy = new KeyPolicy(Array.from({ length: 255 }, (_, vk) => vk).filter(win32.isKeyDown));
    const event = win32.EVENT_SYSTEM_DESKTOPSWITCH;
    this.#desktopHook ??= win32.SetWinEventHook(event, event, null, this.#onDesktopSwitch, 0, 0, 0);
    if (!this.#desktopHook)
      this.#events.onFault("Keys may seem held after Ctrl+Alt+Del: SetWinEventHook failed");
  }

  #install(): void {
    const old = this.#hook;
    // The new hook goes in before the old comes out, so that there is never a gap.
    const hook = win32.SetWindowsHookExW(win32.WH_KEYBOARD_LL, this.#onKey, win32.GetModuleHandleW(null), 0);
    if (!hook && old) return;
    if (!hook) throw new Error(`SetWindowsHookExW failed with error ${win32.GetLastError()}`);
    if (old) win32.UnhookWindowsHookEx(old);
    this.#hook = hook;
    this.#hookedAtMs = performance.now();
  }

  #releaseKeys(): void {
    for (const input of this.#policy.releaseAll()) this.#events.onKey(input, true);
  }

  #filter(code: number, message: number, event: Pointer): number {
    const isSwallowed = code === win32.HC_ACTION && this.#swallows(event);
    return isSwallowed ? SWALLOW : win32.CallNextHookEx(null, code, message, event);
  }

  #swallows(event: Pointer): boolean {
    const field = (offset: number): number => koffi.decode.uint32(event + BigInt(offset));
    const flags = field(win32.HOOK_FLAGS_OFFSET);
    if (flags & win32.LLKHF_INJECTED && field(win32.HOOK_EXTRA_INFO_OFFSET) === OWN_KEY_TAG) return false;
    const key = {
      vk: field(win32.HOOK_VK_OFFSET),
      scan: field(win32.HOOK_SCAN_OFFSET),
      isExtended: (flags & win32.LLKHF_EXTENDED) !== 0,
      isUp: (flags & win32.LLKHF_UP) !== 0,
    };
    const { isSwallowed, input } = this.#policy.judge(key, win32.GetForegroundWindow() === this.#window);
    if (input) this.#events.onKey(input, isSwallowed);
    return isSwallowed;
  }
}
