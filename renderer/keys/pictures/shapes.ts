import { signal } from "@preact/signals";
import {
  isAnimal,
  unpackShapes,
  type HeadName,
  type HeadShapes,
  type PackedShapes,
  type PictureFile,
  type PictureName,
  type PictureShapes,
  type Pose,
  type PoseFile,
} from "#app/keys";

let file: PictureFile | undefined;
/** A signal, so that a component which asked for a pose too early is drawn again. */
const poses = signal<PoseFile>();

const read = async <T>(name: string): Promise<T> => (await (await fetch(name)).json()) as T;

/** Called once, before anything is shown. From then on, no stock picture is ever late. */
export async function loadShapes(): Promise<void> {
  file = await read<PictureFile>("pictures.json");
}

/** Called once, when the first screen is up. Until it is done, every animal stands. */
export async function loadPoses(): Promise<void> {
  poses.value = await read<PoseFile>("poses.json");
}

const unpackedShapes = new Map<PackedShapes, PictureShapes>();

function unpacked(stored: PictureShapes | PackedShapes = ""): PictureShapes {
  if (typeof stored !== "string") return stored;
  const shapes = unpackedShapes.get(stored) ?? unpackShapes(stored);
  unpackedShapes.set(stored, shapes);
  return shapes;
}

/** The same drawing is always the same array, so it can be the key of a cache. A thing has only one pose. */
export function shapesOf(name: PictureName, pose: Pose = "stand"): PictureShapes {
  const posed = isAnimal(name) && pose !== "stand" ? poses.value?.[name][pose] : undefined;
  return unpacked(posed ?? file?.pictures[name]);
}

export function headShapesOf(name: HeadName, layer: keyof HeadShapes): PictureShapes {
  return unpacked(file?.heads[name][layer]);
}
