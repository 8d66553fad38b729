export { ribbonWidthOf } from "./doodles";
export { kindOf } from "./kinds";
export { habitatAt, landFor, type Land } from "./land";
export { poseAt, type Pose } from "./moves";
export { spritesAt } from "./sprites";
export { type Sprite, type ToyEvent, type ToySetup, type ToySound, type ToyState } from "./state";
export { isAtRest, isMoving, startToy, stepToy } from "./step";
export { TIMINGS } from "./timings";
