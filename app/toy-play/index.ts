/* The rules of the key toy. Every export is for the app's own layers, and may change. */

/** @internal */
export { ribbonWidthOf } from "./doodles";
/** @internal */
export { kindOf } from "./kinds";
/** @internal */
export { habitatAt, landFor, type Land } from "./land";
/** @internal */
export { poseAt, type Pose } from "./moves";
/** @internal */
export { spritesAt } from "./sprites";
/** @internal */
export type { Sprite, ToyEvent, ToySetup, ToySound, ToyState } from "./state";
/** @internal */
export { isAtRest, isMoving, startToy, stepToy } from "./step";
/** @internal */
export { TIMINGS } from "./timings";
