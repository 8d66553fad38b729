import type { PictureName, PictureShapes } from "#app/keys";

let shapes: Partial<Record<PictureName, PictureShapes>> = {};

/** Called once, before anything is shown. From then on, no stock picture is ever late. */
export async function loadShapes(): Promise<void> {
  shapes = (await (await fetch("pictures.json")).json()) as typeof shapes;
}

export const shapesOf = (name: PictureName): PictureShapes => shapes[name] ?? [];
