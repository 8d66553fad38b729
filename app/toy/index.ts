export { ribbonWidthOf } from "./doodles";
export { extentOf } from "./effects";
export { figuresAt, type Figure } from "./figures";
export { ghostAt, stanceAt } from "./moves";
export { landAsleep } from "./night";
export { rowOf } from "./sprites";
export type {
  Bubble,
  Dot,
  Effect,
  Identity,
  RibbonPart,
  ToyEvent,
  ToySetup,
  ToySound,
  ToyState,
} from "./state";
export { isAtRest, startToy, stepToy } from "./step";
export { TIMINGS } from "./timings";
