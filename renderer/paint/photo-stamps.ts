import { stableHash } from "#app/base";
import { splitFramedPicture } from "#app/keys";
import type { ActivityContext } from "../activity/activity";
import { loadFramedPhoto } from "../keys/pictures/load-photo";
import { penOf } from "../keys/pictures/canvas";
import { drawPhoto } from "../keys/pictures/library";

/** A stamp is this wide in a saved PNG. */
const SIDE_PX = 400;

async function cutStamp(framedPicture: string): Promise<Blob> {
  const photo = await loadFramedPhoto(framedPicture, SIDE_PX);
  const canvas = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  const pen = penOf(canvas);
  pen.scale(SIDE_PX, SIDE_PX);
  drawPhoto(pen, photo, 0.5);
  photo.bitmap.close();
  return canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
}

/** The round stamps that are cut from a family's photos. One that is used is kept with the child's paintings. */
export class PhotoStamps {
  readonly #requests: ActivityContext["paintings"];
  readonly #childId: string;
  /** What each stamp is cut from. */
  readonly #sources = new Map<string, string>();
  /** Those that were cut in this visit, and that main does not have yet. */
  readonly #unkept = new Map<string, Promise<Blob | undefined>>();

  constructor(requests: ActivityContext["paintings"], childId: string) {
    this.#requests = requests;
    this.#childId = childId;
  }

  /** A photo that is framed anew gives another stamp, so earlier paintings stay as they were. */
  nameOf(framedPicture: string): string {
    const photo = splitFramedPicture(framedPicture).file.replace(/\.\w+$/, "");
    const name = `${photo.slice(0, 64)}-${stableHash(framedPicture).toString(16)}.webp`;
    this.#sources.set(name, framedPicture);
    return name;
  }

  /** `undefined` if it is not kept and cannot be cut. */
  async read(name: string): Promise<Blob | undefined> {
    const kept = await this.#requests.readPhotoStamp({ childId: this.#childId, name });
    if (kept) return new Blob([kept.slice()]);
    const source = this.#sources.get(name);
    if (source === undefined) return undefined;
    const cut = this.#unkept.get(name) ?? cutStamp(source).catch(() => undefined);
    this.#unkept.set(name, cut);
    return cut;
  }

  /** Call once the stamp has been read. */
  async keep(name: string): Promise<void> {
    const cut = this.#unkept.get(name);
    this.#unkept.delete(name);
    const bytes = await (await cut)?.bytes();
    if (bytes) await this.#requests.keepPhotoStamp({ childId: this.#childId, name, bytes });
  }
}
