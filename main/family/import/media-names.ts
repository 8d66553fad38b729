import { extname } from "node:path";
import type { MediaKind } from "../../storage/media-source";

/** Some of these cannot be decoded. They are listed so that the parent is told so, and what to do. */
export const MEDIA_EXTENSIONS = {
  picture: "jpg jpeg jpe jp jfif png apng webp gif heic heif hif avif bmp ico tif tiff svg jxl dng".split(
    " ",
  ),
  sound:
    "wav mp2 mp3 mp4 m4a m4b m4r m4v mov qta aac ogg oga opus flac weba webm aif aifc aiff caf amr 3gp wma".split(
      " ",
    ),
};

/** What a file's extension says that it is meant as. Whether it can be read is for the decoder to say. */
export function kindOfName(name: string): MediaKind | undefined {
  const extension = extname(name).slice(1).toLowerCase();
  return (["picture", "sound"] as const).find((kind) => MEDIA_EXTENSIONS[kind].includes(extension));
}

/** What photo services and editors keep beside a photo. `.MP` is the film of a Pixel's motion photo. */
export const isSidecar = (name: string): boolean => /\.(json|aae|xmp|thm|mp|html)$/i.test(name);
