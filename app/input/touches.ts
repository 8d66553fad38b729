/*
 * Follows each finger, pen and mouse button from landing to lifting. One that lands on a button is a press of that
 * button. Any other is a stroke, which the screen gets point by point.
 */
import { distance } from "#app/base";
import type { PointerInput } from "./input";

export const TOUCH_RULES = {
  /** A press has left its button if it lifts further than this beyond the button's edge. */
  slidePx: 48,
  /** Fingers that land within this long of each other belong to one hand movement. */
  togetherMs: 120,
  /** So many fingers landing together are a slap. */
  slapFingers: 3,
  /** After a press has opened something, a press this soon and this near is the rest of a double tap. */
  doubleTapMs: 500,
  doubleTapPx: 64,
  /** A touch that has moved further than this when a pen lands is somebody drawing, and not the pen's own hand. */
  palmRoamsPx: 100,
} as const;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A button under a pointer, with its edges in pixels. */
export interface Target<Button> {
  readonly button: Button;
  readonly box: Readonly<Record<"left" | "top" | "right" | "bottom", number>>;
}

/** What the page looks like at a pointer's place. */
export interface Scene<Button> {
  /** The pointer's place in pixels. */
  readonly at: Place;
  readonly target: Target<Button> | undefined;
  /** Every button on the screen. They change when something opens or closes. */
  readonly buttons: readonly Button[];
}

interface Contact<Button> {
  readonly first: PointerInput;
  readonly atMs: number;
  readonly scene: Scene<Button>;
  readonly furthestPx: number;
  readonly role: "press" | "stroke" | "ignored";
}

export interface Touches<Button> {
  readonly contacts: readonly Contact<Button>[];
  /** When each of the latest fingers landed, including those that have lifted again. */
  readonly landingsMs: readonly number[];
  readonly lastPress: { readonly atMs: number; readonly scene: Scene<Button> } | undefined;
}

export const NO_TOUCHES: Touches<never> = { contacts: [], landingsMs: [], lastPress: undefined };

export type TouchOutcome<Button> =
  | PointerInput
  /** Each `hold` of a button ends in one `press`, or else in one `drop`. */
  | { readonly type: "hold" | "press" | "drop"; readonly id: number; readonly button: Button };

interface Step<Button> {
  readonly touches: Touches<Button>;
  readonly outcomes: readonly TouchOutcome<Button>[];
}

function isNear({ box }: Target<unknown>, { x, y }: Place): boolean {
  const beyond = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
  return beyond <= TOUCH_RULES.slidePx;
}

/** Takes back the contacts for which `isSpoilt`. They stay down, and do nothing more. */
function spoil<Button>(
  touches: Touches<Button>,
  isSpoilt: (contact: Contact<Button>) => boolean,
): Step<Button> {
  const spoilt = touches.contacts.filter((contact) => contact.role !== "ignored" && isSpoilt(contact));
  const contacts = touches.contacts.map((each) =>
    spoilt.includes(each) ? { ...each, role: "ignored" as const } : each,
  );
  const outcomes = spoilt.map(({ first, scene: { target } }): TouchOutcome<Button> =>
    target ? { type: "drop", id: first.id, button: target.button } : { ...first, phase: "cancel" },
  );
  return { touches: { ...touches, contacts }, outcomes };
}

/** A button that stays, such as Undo or Next, may be pressed as quickly as a child likes. */
function hasOpened<Button>(before: Scene<Button>, { target, buttons }: Scene<Button>): boolean {
  if (target && target.button === before.target?.button) return false;
  return buttons.length !== before.buttons.length || buttons.some((each) => !before.buttons.includes(each));
}

function isRestOfDoubleTap<Button>(
  { lastPress }: Touches<Button>,
  scene: Scene<Button>,
  nowMs: number,
): boolean {
  if (!lastPress || nowMs - lastPress.atMs >= TOUCH_RULES.doubleTapMs) return false;
  return (
    hasOpened(lastPress.scene, scene) && distance(lastPress.scene.at, scene.at) <= TOUCH_RULES.doubleTapPx
  );
}

function land<Button>(
  before: Touches<Button>,
  input: PointerInput,
  scene: Scene<Button>,
  nowMs: number,
): Step<Button> {
  const { target } = scene;
  const isRecent = (atMs: number): boolean => nowMs - atMs < TOUCH_RULES.togetherMs;
  const isFinger = input.device === "touch";
  const landingsMs = isFinger ? [...before.landingsMs.filter(isRecent), nowMs] : before.landingsMs;
  const wasWithThis = ({ role, first, atMs }: Contact<Button>): boolean =>
    role === "press" && first.device === "touch" && isRecent(atMs);
  // Two fingers that land together on two buttons mean neither.
  const isSlap =
    isFinger &&
    (landingsMs.length >= TOUCH_RULES.slapFingers ||
      before.contacts.some(
        (other) => target && wasWithThis(other) && other.scene.target?.button !== target.button,
      ));
  const isPalmOfPen = ({ first, furthestPx }: Contact<Button>): boolean =>
    input.device === "pen" && first.device === "touch" && furthestPx <= TOUCH_RULES.palmRoamsPx;
  const { touches, outcomes } = spoil(
    { ...before, landingsMs },
    // The same pointer can land twice if its lifting was lost.
    (other) =>
      (isSlap && wasWithThis(other)) ||
      isPalmOfPen(other) ||
      (other.first.id === input.id && other.role === "press"),
  );

  const others = touches.contacts.filter(({ first }) => first.id !== input.id);
  const isUnderPen = isFinger && others.some(({ first }) => first.device === "pen");
  const isIgnored = isUnderPen || (isSlap && target !== undefined) || isRestOfDoubleTap(before, scene, nowMs);
  const role = isIgnored ? "ignored" : target ? "press" : "stroke";
  const contacts = [...others, { first: input, atMs: nowMs, scene, furthestPx: 0, role } as const];
  const own: TouchOutcome<Button> = target ? { type: "hold", id: input.id, button: target.button } : input;
  return { touches: { ...touches, contacts }, outcomes: isIgnored ? outcomes : [...outcomes, own] };
}

function lift<Button>(
  before: Touches<Button>,
  contact: Contact<Button>,
  input: PointerInput,
  scene: Scene<Button>,
  nowMs: number,
): Step<Button> {
  const lifted = { ...before, contacts: before.contacts.filter((other) => other !== contact) };
  const { target } = contact.scene;
  if (contact.role === "ignored") return { touches: lifted, outcomes: [] };
  if (!target) return { touches: lifted, outcomes: [input] };
  const own = { id: input.id, button: target.button };
  if (input.phase === "cancel" || !isNear(target, scene.at))
    return { touches: lifted, outcomes: [{ type: "drop", ...own }] };
  // A finger that has lain on a button all through this press is resting there. A second one on this button adds nothing.
  const { touches, outcomes } = spoil(
    { ...lifted, lastPress: { atMs: nowMs, scene: contact.scene } },
    (other) =>
      other.role === "press" && (other.atMs <= contact.atMs || other.scene.target?.button === target.button),
  );
  return { touches, outcomes: [...outcomes, { type: "press", ...own }] };
}

export function stepTouches<Button>(
  touches: Touches<Button>,
  input: PointerInput,
  scene: Scene<Button>,
  nowMs: number,
): Step<Button> {
  if (input.phase === "down") return land(touches, input, scene, nowMs);
  const contact = touches.contacts.find(({ first }) => first.id === input.id);
  // Only a mouse draws with nothing held down. A pen that hovers does nothing.
  if (!contact)
    return { touches, outcomes: input.phase === "move" && input.device === "mouse" ? [input] : [] };
  if (input.phase !== "move") return lift(touches, contact, input, scene, nowMs);
  const furthestPx = Math.max(contact.furthestPx, distance(contact.scene.at, scene.at));
  const contacts = touches.contacts.map((each) => (each === contact ? { ...each, furthestPx } : each));
  return { touches: { ...touches, contacts }, outcomes: contact.role === "stroke" ? [input] : [] };
}
