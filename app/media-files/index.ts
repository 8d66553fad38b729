/* What has to be known of picture and sound files beyond what Chromium's decoders do. */
export {
  copySizeOf,
  holdsOnlyPixels,
  isDisplayP3,
  isWebp,
  jpegDecodeSize,
  takeOrientation,
  transformFor,
  type Size,
} from "./picture";
export { isSameClip, startOfSound } from "./sound";
