export { EDIT_COMMANDS, editCommandOf, type EditCommand } from "./editing";
export { isRepeat, stepHeldKeys, type HeldKeys } from "./held-keys";
export { isPressed, type Input, type InputHandler, type PointerInput, type Press } from "./input";
export { CHARACTER_ROWS, digitOf, isPress, KEY_CODES, type KeyInput } from "./key-codes";
export {
  areNeighbours,
  halfOf,
  keyAt,
  MAIN_BLOCK_CODES,
  placeOf,
  widthOf,
  type KeyPlace,
} from "./key-places";
export {
  afterRingChoice,
  isSwitchAwake,
  NOTHING_PRESSED,
  recognise,
  type Outcome,
  type Recogniser,
  type Surroundings,
} from "./recogniser";
export {
  ringStops,
  startScan,
  stepScan,
  switchEventOf,
  type Groups,
  type Scan,
  type ScanEvent,
} from "./scan";
export { isModifier, isSlap, SLAP_SPREAD_MS } from "./slap";
export type { SwitchUse } from "./switches";
export { TOUCH_RULES } from "./touches";
export { HOUSE_RULES, isWayHome, stepHouse, UNTOUCHED_HOUSE, type HouseEvent } from "./way-home";
