/* The rules of Paint, and its file format. */

export { shownSize } from "./brush";
export {
  formatChange,
  formatPainting,
  markCountSchema,
  markSchema,
  pageSideSchema,
  photoNameSchema,
  readPainting,
} from "./file";
export {
  applyChange,
  blankPage,
  changeBetween,
  isStroke,
  LIMITS,
  PAINTS,
  photoOf,
  STAMP_SIDE,
  startsWith,
  type Design,
  type Mark,
  type PageSize,
  type Paint,
  type Painting,
  type PaintingChange,
  type Stamp,
  type Stroke,
} from "./painting";
export { spineOf, type Dab } from "./spine";
export {
  fitted,
  startEasel,
  TIMINGS,
  type Easel,
  type EaselEffect,
  type EaselSetup,
  type Tool,
} from "./state";
export { finishedCount, isAtRest, stepEasel, type EaselEvent } from "./step";
export { visibleMarks, type Solid } from "./visible";
