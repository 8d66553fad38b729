import {
  isAnimal,
  unpackPath,
  type HeadName,
  type HeadShapes,
  type PictureFile,
  type PictureName,
  type PictureShapes,
  type Pose,
  type PoseFile,
} from "#app/keys";

const NOTHING: PictureShapes = [];

let file: PictureFile | undefined;
let poses: PoseFile | undefined;

const read = async <T>(name: string): Promise<T> => (await (await fetch(name)).json()) as T;

/** Called once, before anything is shown. From then on, no stock picture is ever late. */
export async function loadShapes(): Promise<void> {
  file = await read<PictureFile>("pictures.json");
}

/** Called once, when the first screen is up. Until it is done, every animal stands. */
export async function loadPoses(): Promise<void> {
  poses = await read<PoseFile>("poses.json");
}

const unpackedShapes = new Map<PictureShapes, PictureShapes>();

function unpacked(packed = NOTHING): PictureShapes {
  const shapes =
    unpackedShapes.get(packed) ?? packed.map(([colour, path]) => [colour, unpackPath(path)] as const);
  unpackedShapes.set(packed, shapes);
  return shapes;
}

/** The same drawing is always the same array, so it can be the key of a cache. A thing has only one pose. */
export function shapesOf(name: PictureName, pose: Pose = "stand"): PictureShapes {
  const standing = file?.pictures[name] ?? NOTHING;
  if (!isAnimal(name)) return standing;
  return unpacked((pose === "stand" ? undefined : poses?.[name][pose]) ?? standing);
}

export function headShapesOf(name: HeadName, layer: keyof HeadShapes): PictureShapes {
  return unpacked(file?.heads[name][layer]);
}
