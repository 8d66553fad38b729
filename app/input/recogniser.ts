/*
 * The one rule for a press on a child's screen. It turns keys, pointers and switches into what the screen should get.
 * The padlock and the question do not use it.
 */
import { distance } from "#app/base";
import { isPressed, type Input, type PointerInput, type Press } from "./input";
import { switchEventOf } from "./scan";
import { filterBounces, NO_SWITCH_DOWN, type SwitchFilter, type SwitchUse } from "./switches";
import { NO_TOUCHES, stepTouches, type Place, type Scene, type Touches, type TouchOutcome } from "./touches";

/** A click is aimed if the pointer came to its place this recently. A switch that sends clicks never moves it. */
const AIMED_WITHIN_MS = 5000;
/** A finger that lands further than this from the last one has moved. */
const SAME_PLACE_PX = 60;
/** On a sibling's screen, a switch takes over after this many presses with nothing else between them. */
const PRESSES_TO_WAKE = 3;

/** A click acts as the key that chooses. */
const CLICK: Omit<Press, "phase"> = { type: "key", code: "Enter", repeat: false };

export interface Recogniser<Button> {
  readonly touches: Touches<Button>;
  readonly filter: SwitchFilter;
  /** The pointers that are down as the switch. Together they are one press. */
  readonly switchPointers: readonly number[];
  readonly aimedAtMs: number;
  readonly lastLanding: Place | undefined;
  /** How many of the latest presses, in a row, could have been a switch's. Infinite after a choice by the ring. */
  readonly switchPresses: number;
}

export const NOTHING_PRESSED: Recogniser<never> = {
  touches: NO_TOUCHES,
  filter: NO_SWITCH_DOWN,
  switchPointers: [],
  aimedAtMs: -Infinity,
  lastLanding: undefined,
  switchPresses: 0,
};

export type Outcome<Button> = Input | TouchOutcome<Button>;

export interface Surroundings<Button> {
  readonly use: SwitchUse;
  /** Asked only for a pointer. `isFace`: the target is a child's face at Home. */
  readonly sceneOf: (input: PointerInput) => Scene<Button> & { readonly isFace: boolean };
}

interface Step<Button> {
  readonly state: Recogniser<Button>;
  readonly outcomes: readonly Outcome<Button>[];
}

/** Whether the switch works the ring. On a sibling's screen it must first show that it is there. */
export function isSwitchAwake(
  { switchPresses }: Recogniser<unknown>,
  { switches, screen }: SwitchUse,
): boolean {
  return switches > 0 && (screen !== "siblings" || switchPresses >= PRESSES_TO_WAKE);
}

/** Once the ring has chosen something, the switch is known to be there, wherever that choice leads. */
export function afterRingChoice<Button>(state: Recogniser<Button>): Recogniser<Button> {
  return { ...state, switchPresses: Infinity };
}

function press<Button>(state: Recogniser<Button>, input: Press, use: SwitchUse, nowMs: number): Step<Button> {
  const isSwitch = switchEventOf(input.code, use.switches) !== undefined;
  const { filter, isAccepted } = filterBounces(state.filter, input, nowMs, use);
  const counted = isSwitch ? state.switchPresses + Number(isAccepted) : 0;
  const next = { ...state, filter, switchPresses: isPressed(input) ? counted : state.switchPresses };
  // A sibling's quick presses of the same key are no bounces.
  const mayBeSibling = use.screen === "siblings" && state.switchPresses < Infinity;
  return { state: next, outcomes: isAccepted || mayBeSibling ? [input] : [] };
}

/** Whether somebody else has aimed this click at what is under it. A face may always be aimed at. */
function isAimed(
  aimedAtMs: number,
  scene: ReturnType<Surroundings<unknown>["sceneOf"]>,
  use: SwitchUse,
  nowMs: number,
): boolean {
  const mayAim = { own: scene.isFace, siblingsHome: scene.target !== undefined, siblings: true }[use.screen];
  return mayAim && nowMs - aimedAtMs < AIMED_WITHIN_MS;
}

function point<Button>(
  before: Recogniser<Button>,
  input: PointerInput,
  { use, sceneOf }: Surroundings<Button>,
  nowMs: number,
): Step<Button> {
  const scene = sceneOf(input);
  const asPointer = (state: Recogniser<Button>): Step<Button> => {
    const { touches, outcomes } = stepTouches(state.touches, input, scene, nowMs);
    return { state: { ...state, touches }, outcomes };
  };
  if (!use.clickIsSwitch) return asPointer(input.phase === "down" ? { ...before, switchPresses: 0 } : before);

  const others = before.switchPointers.filter((id) => id !== input.id);
  const isSwitchDown = others.length < before.switchPointers.length;
  if (input.phase === "move") {
    const moved = { ...before, aimedAtMs: nowMs };
    return isSwitchDown || use.screen === "own" ? { state: moved, outcomes: [] } : asPointer(moved);
  }
  if (input.phase !== "down") {
    const state = { ...before, switchPointers: others };
    if (!isSwitchDown) return asPointer(state);
    return others.length > 0 ? { state, outcomes: [] } : press(state, { ...CLICK, phase: "up" }, use, nowMs);
  }

  const { lastLanding } = before;
  const hasJumped =
    input.device !== "mouse" && (!lastLanding || distance(lastLanding, scene.at) > SAME_PLACE_PX);
  const state = { ...before, lastLanding: scene.at };
  if (isAimed(hasJumped ? nowMs : before.aimedAtMs, scene, use, nowMs))
    return asPointer({ ...state, aimedAtMs: nowMs, switchPresses: 0 });
  if (!isSwitchAwake(state, use)) return asPointer({ ...state, switchPresses: state.switchPresses + 1 });
  const down = { ...state, aimedAtMs: -Infinity, switchPointers: [...others, input.id] };
  return others.length > 0
    ? { state: down, outcomes: [] }
    : press(down, { ...CLICK, phase: "down" }, use, nowMs);
}

export function recognise<Button>(
  state: Recogniser<Button>,
  input: Input,
  around: Surroundings<Button>,
  nowMs: number,
): Step<Button> {
  if ("code" in input) return press(state, input, around.use, nowMs);
  if (input.type === "pointer") return point(state, input, around, nowMs);
  const isSwitchsMouse = input.type === "wheel" && around.use.clickIsSwitch && around.use.screen === "own";
  return { state, outcomes: isSwitchsMouse ? [] : [input] };
}
