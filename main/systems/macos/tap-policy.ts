import { CHARACTER_ROWS, type KeyInput } from "#app/input";
import { codeOfKey, codeOfMediaKey, FLAGS, modifiersOf } from "./key-codes";

export type TapEvent =
  /** `typed` is the first UTF-16 unit that the key types, or 0. */
  | {
      readonly type: "key";
      readonly keyCode: number;
      readonly isUp: boolean;
      readonly flags: number;
      readonly typed: number;
    }
  | { readonly type: "modifiers"; readonly flags: number }
  | { readonly type: "system"; readonly subtype: number; readonly data: number }
  | { readonly type: "gesture" };

/** A key that is handed over goes to the page. The others are only for whoever observes. */
export type KeyListener = (input: KeyInput, isHandedOver: boolean) => void;

const MEDIA_KEY_SUBTYPE = 8;
const MEDIA_KEY_DOWN = 0xa;
/** Caps Lock and the power key come as media keys too, and are left to the system. */
const PASSED_MEDIA_KEYS = [4, 6];

const CHARACTER_KEYS: ReadonlySet<string> = new Set(CHARACTER_ROWS.flat());
const LETTER_COUNT = 26;
const CONTROL_TO_LETTER = 0x60;

/** The F keys act alone: F11 shows the desktop. The arrows always carry fn's flag, so it counts only with a character. */
function isShortcut(code: string, flags: number): boolean {
  if (flags & (FLAGS.command | FLAGS.control)) return true;
  return /^F(\d+|n)$/.test(code) || ((flags & FLAGS.fn) !== 0 && CHARACTER_KEYS.has(code));
}

/** Control-Space, and the Globe key. */
function switchesLayout(code: string, flags: number): boolean {
  return (code === "Space" || code === "Fn") && !(flags & FLAGS.command);
}

/** With Control down a letter types its number in the alphabet, which tells what is printed on the key. */
function letterOf(code: string, typed: number): { readonly key?: string } {
  const isLetter = CHARACTER_KEYS.has(code) && typed >= 1 && typed <= LETTER_COUNT;
  return isLetter ? { key: String.fromCharCode(typed + CONTROL_TO_LETTER) } : {};
}

/** Decides which events macOS may see. Modifiers always pass, so that none can be left stuck. */
export class TapPolicy {
  /** While a parent is in a text field, the keys that switch the layout pass. */
  isTyping = false;
  readonly #onKey: KeyListener;
  /** Keys whose press the system saw. It must see them come up too. */
  readonly #passed = new Set<string>();
  /** Keys and modifiers whose press was sent to the page, which must also get their release. */
  readonly #handedOver = new Set<string>();
  #modifiers: readonly string[] = [];

  constructor(onKey: KeyListener) {
    this.#onKey = onKey;
  }

  swallows(event: TapEvent): boolean {
    switch (event.type) {
      case "gesture":
        return true;
      case "modifiers":
        this.#followModifiers(event.flags);
        return false;
      case "key": {
        const code = codeOfKey(event.keyCode);
        this.#followModifiers(event.flags);
        if (event.isUp) return this.#release(code);
        const isAllowed = this.isTyping && switchesLayout(code, event.flags);
        return this.#press(code, !isAllowed && isShortcut(code, event.flags), letterOf(code, event.typed));
      }
      case "system": {
        const keyType = (event.data >> 16) & 0xffff;
        if (event.subtype !== MEDIA_KEY_SUBTYPE || PASSED_MEDIA_KEYS.includes(keyType)) return false;
        const code = codeOfMediaKey(keyType);
        return ((event.data >> 8) & 0xff) === MEDIA_KEY_DOWN ? this.#press(code, true) : this.#release(code);
      }
    }
  }

  /** Sends the page a release for every key that is held. Called when the tap ends. */
  releaseAll(): void {
    for (const code of new Set([...this.#handedOver, ...this.#passed, ...this.#modifiers]))
      this.#release(code);
    this.#modifiers = [];
  }

  #press(code: string, isDangerous: boolean, letter: { readonly key?: string } = {}): boolean {
    const isSwallowed = isDangerous || this.#handedOver.has(code);
    if (isSwallowed) {
      // The page may lack the focus, and would then get a chord's last key and none of the others.
      for (const modifier of this.#modifiers.filter((each) => !this.#handedOver.has(each))) {
        this.#handedOver.add(modifier);
        this.#onKey({ code: modifier, phase: "down", repeat: false }, true);
      }
    }
    (isSwallowed ? this.#handedOver : this.#passed).add(code);
    this.#onKey({ code, phase: "down", repeat: false, ...letter }, isSwallowed);
    return isSwallowed;
  }

  #release(code: string): boolean {
    const wasHandedOver = this.#handedOver.delete(code);
    const wasPassed = this.#passed.delete(code);
    this.#onKey({ code, phase: "up", repeat: false }, wasHandedOver);
    return wasHandedOver && !wasPassed;
  }

  #followModifiers(flags: number): void {
    const before = this.#modifiers;
    this.#modifiers = modifiersOf(flags);
    for (const code of before) if (!this.#modifiers.includes(code)) this.#release(code);
    for (const code of this.#modifiers)
      if (!before.includes(code)) this.#onKey({ code, phase: "down", repeat: false }, false);
  }
}
