import type { PictureName, PictureShapes, Pose } from "#app/keys";

const shapes: Partial<Record<Pose, Partial<Record<PictureName, PictureShapes>>>> = {};

/** Called once, before anything is shown. From then on, no stock picture is ever late. */
export async function loadShapes(): Promise<void> {
  shapes.stand = (await (await fetch("pictures.json")).json()) as NonNullable<typeof shapes.stand>;
}

/** A thing has one picture, whatever the pose. */
export function shapesOf(name: PictureName, pose: Pose = "stand"): PictureShapes {
  return shapes[pose]?.[name] ?? shapes.stand?.[name] ?? [];
}
