/* The rules of the key toy. Every export is for the app's own layers, and may change. */

export { ribbonWidthOf } from "./doodles";
export { kindOf } from "./kinds";
export { habitatAt, landFor, type Land } from "./land";
export { poseAt, type Pose } from "./moves";
export { spritesAt } from "./sprites";
export type { Sprite, ToyEvent, ToySetup, ToySound, ToyState } from "./state";
export { isAtRest, isMoving, startToy, stepToy } from "./step";
export { TIMINGS } from "./timings";
