import type { GateState } from "#app/gate";
import type { KeyInput } from "#app/keyboard";
import type { Stage } from "#app/run";

export { EDIT_COMMANDS, editCommandOf, type EditCommand } from "./editing";
export { HOUSE_RULES, isWayHome, stepHouse, UNTOUCHED_HOUSE, type House, type HouseEvent } from "./way-home";

/** Input from any device. Positions are fractions of the screen, from its top left. */
export type Input =
  | ({ readonly type: "key" } & KeyInput)
  /** A button of a gamepad or a switch. `code` is `Button0` and so on, as the standard gamepad numbers them. */
  | ({ readonly type: "button" } & KeyInput)
  /** The mouse, a pen or one finger. The mouse moves with or without a button down. */
  | {
      readonly type: "pointer";
      readonly id: number;
      readonly phase: "down" | "move" | "up";
      readonly x: number;
      readonly y: number;
      /** From 0 to 1, for a pen only. */
      readonly pressure?: number | undefined;
    }
  /** `steps` is about 1 for one notch towards the player. */
  | { readonly type: "wheel"; readonly steps: number; readonly x: number; readonly y: number }
  /** From -1 to 1 each way. Sent each time the gamepad is read while the stick leans, and once at rest. */
  | { readonly type: "stick"; readonly id: number; readonly x: number; readonly y: number };

export type Press = Extract<Input, KeyInput>;

/** A key or a button going down, as opposed to coming up or repeating while held. */
export function isPressed(input: Input): input is Press & { readonly phase: "down" } {
  return "code" in input && input.phase === "down" && !input.repeat;
}

/** What is in front. This one value routes input, pauses play and picks the overlay. */
export type Front =
  "starting" | "lockWarning" | "welcome" | "gate" | "panel" | "rest" | "activity" | "lockOnly" | "hidden";

export function frontOf(
  stage: Stage,
  gate: GateState["phase"],
  { isHidden, isLockOnly }: { readonly isHidden: boolean; readonly isLockOnly: boolean },
): Front {
  if (stage === "starting" || stage === "lockWarning") return stage;
  if (isHidden) return "hidden";
  if (gate === "asking") return "gate";
  // The welcome's practice opens no panel.
  if (stage === "welcome") return "welcome";
  if (gate === "passed") return "panel";
  if (isLockOnly) return "lockOnly";
  return stage === "play" ? "activity" : "rest";
}

export interface Route {
  readonly isForGate: boolean;
  /** `browser` leaves the input to the ordinary buttons and fields of a grown-ups' screen. */
  readonly to: "activity" | "capture" | "browser" | "nobody";
}

/** `isCaptured`: a part of a grown-ups' screen, such as the key recorder, has asked for all input. */
export function routeOf(front: Front, input: Input, isCaptured: boolean): Route {
  const isKey = input.type === "key";
  switch (front) {
    case "activity":
      return { isForGate: isKey, to: "activity" };
    case "welcome":
      if (isCaptured) return { isForGate: isKey, to: "capture" };
      return { isForGate: isKey, to: isKey && input.code === "F4" ? "nobody" : "browser" };
    case "panel":
      if (isCaptured) return { isForGate: false, to: "capture" };
      // A held Enter would press one button after another.
      return {
        isForGate: false,
        to: isKey && input.repeat && input.code.endsWith("Enter") ? "nobody" : "browser",
      };
    case "lockOnly":
      return { isForGate: isKey, to: "capture" };
    case "hidden":
    case "lockWarning":
      return { isForGate: false, to: "browser" };
    case "starting":
    case "gate":
    case "rest":
      return { isForGate: isKey, to: "nobody" };
  }
}
