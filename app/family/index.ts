export {
  addPerson,
  applyEdit,
  bringBackPerson,
  findSamePerson,
  mergeFamilies,
  stepOfEdit,
  type FamilyEdit,
} from "./edits";
export {
  isBareJpeg,
  isJpeg,
  jpegLayout,
  MAX_THUMBNAIL_BYTES,
  THUMBNAIL_SIDE,
  thumbnailOf,
  withThumbnail,
} from "./jpeg";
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
