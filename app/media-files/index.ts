/* What has to be known of picture and sound files beyond what Chromium's decoders do. */
export { copySizeOf, isWebp, takeOrientation, transformFor, type Size } from "./picture";
export { startOfSound } from "./sound";
