import type { MediaKind } from "../media/source";

const PICTURE = /\.(jpe?g?|jfif|a?png|webp|gif|hei[cf]|hif|avif|bmp|ico|tiff?|svg|jxl|dng)$/i;
const SOUND = /\.(wav|mp[234]|m4[abr]|aac|og[ag]|opus|flac|web[am]|aif[cf]?|caf|amr|3gp|wma)$/i;

/** What a file's extension says that it is meant as. Whether it can be read is for the decoder to say. */
export function kindOfName(name: string): MediaKind | undefined {
  if (PICTURE.test(name)) return "picture";
  return SOUND.test(name) ? "sound" : undefined;
}
