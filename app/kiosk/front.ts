import type { GateState } from "./gate";
import type { Stage } from "./run";
import type { Input } from "#app/input";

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
