import { faceOf, framedPicture, inCase, peopleOf, rowAtTurn, rowFor, type KeyRow } from "#app/keys";
import { photoOf, type Design } from "#app/paint";
import type { ActivityContext } from "../activity/activity";
import type { Paper } from "./paper";
import type { PhotoStamps } from "./photo-stamps";

/** What each key stamps: the picture that it has in the toy. People who share a key take turns, as they do there. */
export class KeyStamps {
  readonly #state: ActivityContext["state"];
  readonly #photos: PhotoStamps;
  readonly #paper: Paper;
  readonly #turns = new Map<string, number>();

  constructor(state: ActivityContext["state"], photos: PhotoStamps, paper: Paper) {
    this.#state = state;
    this.#photos = photos;
    this.#paper = paper;
  }

  /** The row of whoever answered this key's latest press. */
  rowOf(code: string): KeyRow {
    return rowAtTurn(rowFor(this.#state.peek().keyTable, code), this.#turns.get(code) ?? 0);
  }

  nextTurn(code: string): void {
    this.#turns.set(code, (this.#turns.get(code) ?? -1) + 1);
  }

  designOf(row: KeyRow): Design {
    const state = this.#state.peek();
    const face = faceOf(row, state);
    const own = row.picture && photoOf({ picture: row.picture }) && framedPicture(row);
    const photo = own ? { picture: this.#photos.nameOf(own) } : undefined;
    if (photo && !this.#paper.art.isBroken(photo)) return photo;
    const picture = photo ? face.sparePicture : face.picture;
    return picture ? { picture } : { symbol: inCase(row.symbol, state.settings.letterCase) };
  }

  /** Loads the family's photos one after another, so that they are there when their keys are pressed. */
  async prepare(lifetime: AbortSignal): Promise<void> {
    for (const row of peopleOf(this.#state.peek().keyTable.values()))
      if (!lifetime.aborted) await this.#paper.art.load(this.designOf(row));
  }

  /** Saves a photo stamp with the paintings, once it has been used. */
  async keep(design: Design): Promise<void> {
    const name = photoOf(design);
    if (name === undefined) return;
    await this.#paper.art.load(design);
    await this.#photos.keep(name);
  }
}
