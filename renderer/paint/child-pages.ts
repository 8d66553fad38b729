import { signal } from "@preact/signals";
import { blankPage, changeBetween, formatPainting, type Painting } from "#app/paint";
import type { ActivityContext } from "../activity/activity";
import { paintingIn, pictureOf } from "./draw-painting";
import { PhotoStamps } from "./photo-stamps";
import { PICTURES_IN_PART, type WallPart } from "./wall-view";

/** The longer side of a small picture, as a share of the screen's. */
const THUMBNAIL = { onWall: 0.3, onButton: 0.1 };

/** The playing child's pages, as main keeps them: this saves the one on the easel, and fetches those on the wall. */
export class ChildPages {
  readonly photos: PhotoStamps;
  readonly isWallFull = signal(false);
  readonly newest = signal<{ id: number; picture: OffscreenCanvas; isJustHung: boolean }>();
  readonly #requests: ActivityContext["paintings"];
  readonly #childId: string;
  #saved = blankPage(1);

  constructor(requests: ActivityContext["paintings"], childId: string) {
    this.#requests = requests;
    this.#childId = childId;
    this.photos = new PhotoStamps(requests, childId);
  }

  async open(): Promise<Painting> {
    return (this.#saved = paintingIn(await this.#requests.readEasel(this.#childId)) ?? blankPage(1));
  }

  isSaved({ marks }: Painting): boolean {
    return marks === this.#saved.marks || marks.length + this.#saved.marks.length === 0;
  }

  save(painting: Painting): void {
    if (this.isSaved(painting)) return;
    void this.#requests.changeEasel({ childId: this.#childId, change: changeBetween(this.#saved, painting) });
    this.#saved = painting;
  }

  /** Gives the new page, or `undefined` if the old one has to stay. */
  async turn(painting: Painting, takeUp: number | undefined): Promise<Painting | undefined> {
    this.save(painting);
    return paintingIn(await this.#requests.turnPage({ childId: this.#childId, takeUp }));
  }

  /** Call when a page that `turn` gave has taken the old one's place. */
  follow(painting: Painting): void {
    this.#saved = painting;
  }

  async hangCopy(painting: Painting): Promise<void> {
    await this.#requests.hangCopy({ childId: this.#childId, text: formatPainting(painting) });
  }

  async lookAtNewest(isJustHung: boolean): Promise<void> {
    const { ids, isFull } = await this.#requests.listWall(this.#childId);
    this.isWallFull.value = isFull;
    const [id] = ids;
    if (id !== undefined && id !== this.newest.peek()?.id)
      this.newest.value = { id, isJustHung, picture: await this.#thumbnail(id, THUMBNAIL.onButton) };
  }

  async wallPart(part: number): Promise<WallPart> {
    const { ids } = await this.#requests.listWall(this.#childId);
    const end = (part + 1) * PICTURES_IN_PART;
    const pictures = ids
      .slice(end - PICTURES_IN_PART, end)
      .map(async (id) => ({ id, picture: await this.#thumbnail(id, THUMBNAIL.onWall) }));
    return { part, hasOlder: ids.length > end, pictures: await Promise.all(pictures) };
  }

  /** One that cannot be read shows as blank paper. Main tells the parent why. */
  async #thumbnail(id: number, share: number): Promise<OffscreenCanvas> {
    const painting = paintingIn(await this.#requests.readWallPicture({ childId: this.#childId, id }));
    return pictureOf(
      painting ?? blankPage(1),
      share * Math.max(screen.width, screen.height) * devicePixelRatio,
      this.photos,
    );
  }
}
