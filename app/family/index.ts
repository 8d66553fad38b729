export {
  addPerson,
  applyEdit,
  bringBackPerson,
  findSamePerson,
  mergeFamilies,
  stepOfEdit,
  type FamilyEdit,
} from "./edits";
export { baselineJpegSize, isBareJpeg, isJpeg, jpegLayout } from "./jpeg";
export {
  copySizeOf,
  isBareWebp,
  isDisplayP3,
  isWebp,
  jpegDecodeSize,
  takeOrientation,
  transformFor,
  type Size,
} from "./picture-files";
export { isSameClip, startOfSound } from "./sound-files";
export { CLIP_RATE, makeClip, MAX_CLIP_SECONDS, wavOf } from "./voice-clip";
