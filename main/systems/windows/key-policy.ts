import { CHARACTER_ROWS, type KeyInput } from "#app/input";
import { codeOfScan } from "../scan-codes";

export interface HookedKey {
  readonly vk: number;
  readonly scan: number;
  readonly isExtended: boolean;
  readonly isUp: boolean;
}

/** Every shortcut of the shell needs one of these, so swallowing them is tighter than matching chords. */
const MODIFIERS: Readonly<Record<number, string>> = {
  0x5b: "MetaLeft",
  0x5c: "MetaRight",
  0xa2: "ControlLeft",
  0xa3: "ControlRight",
  0xa4: "AltLeft",
  0xa5: "AltRight",
};

/** By virtual-key code: keys that do something on their own, or leave a light on behind them. */
const ALWAYS_SWALLOWED: Readonly<Record<number, string>> = {
  ...MODIFIERS,
  0x14: "CapsLock",
  0x2c: "PrintScreen",
  0x5d: "ContextMenu",
  0x5f: "Sleep",
  0x90: "NumLock",
  0x91: "ScrollLock",
  0xa6: "BrowserBack",
  0xa7: "BrowserForward",
  0xa8: "BrowserRefresh",
  0xa9: "BrowserStop",
  0xaa: "BrowserSearch",
  0xab: "BrowserFavorites",
  0xac: "BrowserHome",
  0xad: "AudioVolumeMute",
  0xae: "AudioVolumeDown",
  0xaf: "AudioVolumeUp",
  0xb0: "MediaTrackNext",
  0xb1: "MediaTrackPrevious",
  0xb2: "MediaStop",
  0xb3: "MediaPlayPause",
  0xb4: "LaunchMail",
  0xb5: "MediaSelect",
  0xb6: "LaunchApp1",
  0xb7: "LaunchApp2",
};

/** Marks a key that Windows made up, such as the Ctrl that comes with AltGr. */
const MADE_UP_SCAN_BIT = 0x200;

/** Left Alt switches the layout with Shift, and right Alt is AltGr. */
const TYPING_KEYS = new Set(["AltLeft", "AltRight", "CapsLock"]);
/** With Alt, none of these is a shortcut of the shell. Space would open the window's menu. */
const SAFE_WITH_ALT = new Set<string>([...CHARACTER_ROWS.flat(), "IntlBackslash", "ShiftLeft", "ShiftRight"]);

/** Names the modifiers, and gives every other key a name of its own. */
export function codeOfVirtualKey(vk: number): string {
  return { ...ALWAYS_SWALLOWED, 0xa0: "ShiftLeft", 0xa1: "ShiftRight" }[vk] ?? `Vk${vk}`;
}

export interface Verdict {
  readonly isSwallowed: boolean;
  /** Absent for a key that nobody pressed. */
  readonly input: KeyInput | undefined;
}

/** A letter's virtual-key code is its capital in ASCII, wherever the layout has put it. */
function letterOf(vk: number): { readonly key?: string } {
  const character = String.fromCharCode(vk);
  return /[A-Z]/.test(character) ? { key: character.toLowerCase() } : {};
}

/** Decides which keys Windows may see. */
export class KeyPolicy {
  /** While a parent is in a text field, the keys that they need for typing pass. */
  isTyping = false;
  /** The modifiers that are down for Windows only because they were passed for typing. */
  readonly #passedForTyping = new Set<number>();
  /** Keys that Windows believes are down. It must see each come up, or the key would stay stuck. */
  readonly #downForWindows: Set<number>;
  /** Keys that the hook saw go down, by virtual-key code, each with the release that the page must later get. */
  readonly #held = new Map<number, KeyInput | undefined>();

  constructor(alreadyDown: Iterable<number>) {
    this.#downForWindows = new Set(alreadyDown);
  }

  /** While another window is in front, every key is swallowed: none may reach it. */
  judge({ vk, scan, isExtended, isUp }: HookedKey, isInFront: boolean): Verdict {
    const code = ALWAYS_SWALLOWED[vk] ?? codeOfScan(scan, isExtended);
    const input: KeyInput | undefined =
      scan & MADE_UP_SCAN_BIT
        ? undefined
        : { code, phase: isUp ? "up" : "down", repeat: false, ...letterOf(vk) };
    if (isUp) {
      // A release whose press the hook never saw is passed on: one too many does no harm.
      const wasSeen = this.#held.delete(vk);
      this.#passedForTyping.delete(vk);
      return { isSwallowed: !this.#downForWindows.delete(vk) && wasSeen, input };
    }
    // A modifier held since before the lock would turn the next Tab or Esc into a shortcut.
    const modifiers = [...this.#downForWindows].filter((down) => down in MODIFIERS);
    const isTypingKey = TYPING_KEYS.has(code) || (code === "ControlLeft" && !input);
    const isTyped =
      this.isTyping &&
      modifiers.every((down) => this.#passedForTyping.has(down)) &&
      (isTypingKey || (SAFE_WITH_ALT.has(code) && !(vk in ALWAYS_SWALLOWED)));
    const isSwallowed = !isInFront || (!isTyped && (vk in ALWAYS_SWALLOWED || modifiers.length > 0));
    if (!isSwallowed && isTypingKey) this.#passedForTyping.add(vk);
    if (!isSwallowed) this.#downForWindows.add(vk);
    this.#held.set(vk, input ? { ...input, phase: "up" } : this.#held.get(vk));
    return { isSwallowed, input };
  }

  /**
   * Forgets the modifiers that were down before the lock and have come up out of the hook's sight.
   * Swallowed keys cannot be asked about, since Windows never knew that they were down.
   */
  checkModifiers(isDown: (vk: number) => boolean): void {
    for (const vk of this.#downForWindows)
      if (vk in MODIFIERS && !isDown(vk)) this.#downForWindows.delete(vk);
  }

  /** For when the hook is about to miss releases, or has. Returns one for every key that is held. */
  releaseAll(): KeyInput[] {
    const releases = [...this.#held.values()].filter((input) => input !== undefined);
    this.#held.clear();
    return releases;
  }
}
