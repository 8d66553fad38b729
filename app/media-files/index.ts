/* What has to be known of picture and sound files beyond what Chromium's decoders do. */
export {
  copySizeOf,
  isBareWebp,
  isDisplayP3,
  isWebp,
  jpegDecodeSize,
  takeOrientation,
  transformFor,
  type Size,
} from "./picture";
export { isBareJpeg, isJpeg, jpegLayout } from "./jpeg";
export { isSameClip, startOfSound } from "./sound";
