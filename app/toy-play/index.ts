/** @internal The key toy's rules, for Playpen's own page. Nothing here is promised to other programs. */
export { ribbonWidthOf } from "./doodles";
export { kindOf } from "./kinds";
export { habitatAt, landFor, type Land, type Point } from "./land";
export { poseAt, type Pose } from "./moves";
export { MOST_RESIDENTS, spritesAt } from "./sprites";
export type { Sprite, ToyEvent, ToySetup, ToySound, ToyState } from "./state";
export { isAtRest, isMoving, keyOf, startToy, stepToy } from "./step";
export { TIMINGS } from "./timings";
