import { CHARACTER_ROWS, isPressed, type Input, type InputHandler } from "#app/input";
import type { EaselEvent } from "#app/paint";
import type { ActivityContext } from "../activity/activity";
import { FOCUS_MOVES, PRESS_CODES } from "../ui/focus";
import { steering } from "../activity/steering";
import type { KeyStamps } from "./key-stamps";

const LETTER_KEYS = CHARACTER_ROWS.flat().filter((code) => code.startsWith("Key"));

export interface PaintInput {
  readonly handle: InputHandler;
  /** For a gamepad's button or a switch, which has no picture of its own. */
  readonly stampAnyKey: () => void;
}

/** Every key stamps. A gamepad's stick paints and its buttons stamp, while its cross moves over the pots and tools. */
export function paintInput(
  root: HTMLElement,
  context: ActivityContext,
  parts: {
    readonly keys: KeyStamps;
    readonly isAtWall: () => boolean;
    readonly send: (event: EaselEvent) => void;
  },
): PaintInput {
  const { keys, isAtWall, send } = parts;
  const steer = steering(root, context);
  /** The key that each of a gamepad's buttons stands for, while it is down. */
  const standIns = new Map<string, string>();
  const anyKey = (): string => LETTER_KEYS[Math.floor(Math.random() * LETTER_KEYS.length)] ?? "Space";
  const focused = (): HTMLElement | null => root.querySelector("button:focus");

  function press(code: string): void {
    keys.nextTurn(code);
    send({ type: "press", code, design: keys.designOf(keys.rowOf(code)) });
  }

  function handleButton(input: Extract<Input, { type: "button" }>): void {
    const pressesFocus = PRESS_CODES.includes(input.code) && (isAtWall() || focused() !== null);
    const standIn = standIns.get(input.code);
    if (standIn !== undefined && input.phase === "up") send({ type: "release", code: standIn });
    standIns.delete(input.code);
    if (input.code in FOCUS_MOVES || pressesFocus) steer(input);
    else if (isPressed(input)) {
      const code = anyKey();
      standIns.set(input.code, code);
      press(code);
    }
  }

  return {
    handle(input) {
      // Ignore the releases that a pause sends: the `leave` event must still see those keys as down, to remove their
      // stamps.
      if (context.isPaused.peek()) return send({ type: "leave" });
      if (input.type === "pointer") send(input);
      else if (input.type === "button") handleButton(input);
      else if (input.type === "stick") {
        if (isAtWall()) return void steer(input);
        focused()?.blur();
        send(input);
      } else if (input.type === "key") {
        const { code } = input;
        if (input.phase === "up") send({ type: "release", code });
        else if (input.repeat) send({ type: "repeat", code, design: keys.designOf(keys.rowOf(code)) });
        else press(code);
      }
    },
    stampAnyKey() {
      const code = anyKey();
      press(code);
      send({ type: "release", code });
    },
  };
}
