import type { KeyInput } from "./key-codes";

/** The mouse, a pen or one finger. The mouse moves with or without a button down. */
export interface PointerInput {
  readonly type: "pointer";
  readonly device: "mouse" | "pen" | "touch";
  readonly id: number;
  /** `cancel` ends it as `up` does, and says that it was never meant: what it drew should go. */
  readonly phase: "down" | "move" | "up" | "cancel";
  readonly x: number;
  readonly y: number;
  /** From 0 to 1, for a pen only. */
  readonly pressure: number | undefined;
  /** When it happened. A busy page hears of it later, and would take a double tap for two presses. */
  readonly atMs: number;
}

/** Input from any device. Positions are fractions of the screen, from its top left. */
export type Input =
  | ({ readonly type: "key" } & KeyInput)
  /** A button of a gamepad or a switch. `code` is `Button0` and so on, as the standard gamepad numbers them. */
  | ({ readonly type: "button" } & KeyInput)
  | PointerInput
  /** `steps` is about 1 for one notch towards the player. */
  | { readonly type: "wheel"; readonly steps: number; readonly x: number; readonly y: number }
  /** From -1 to 1 each way. Sent each time the gamepad is read while the stick leans, and once at rest. */
  | { readonly type: "stick"; readonly id: number; readonly x: number; readonly y: number };

export type Press = Extract<Input, KeyInput>;

/** A key or a button going down, as opposed to coming up or repeating while held. */
export function isPressed(input: Input): input is Press & { readonly phase: "down" } {
  return "code" in input && input.phase === "down" && !input.repeat;
}

export type InputHandler = (input: Input) => void;
