export { CHARACTER_ROWS, KEY_CODES, digitOf, isPress, type KeyInput } from "./codes";
export { MAIN_BLOCK_CODES, areNeighbours, halfOf, keyAt, placeOf, widthOf, type KeyPlace } from "./geometry";
export { isRepeat, stepHeldKeys, type HeldKeys } from "./held";
