import { ANIMAL_NAMES, type AnimalName } from "./cast";
import { THING_NAMES, type ThingName } from "./things";

export type PictureName = AnimalName | ThingName;

export const PICTURE_NAMES: readonly PictureName[] = [...ANIMAL_NAMES, ...THING_NAMES];

const NAMES_IN_COLONS = new Map(PICTURE_NAMES.map((name) => [`:${name}:`, name]));

/** A picture is a list of filled SVG paths, back to front, in a square `PICTURE_UNITS` wide. */
export type PictureShapes = readonly (readonly [colour: string, path: string, rule?: "evenodd"])[];
export const PICTURE_UNITS = 32;

/** A table or a setting names one of these pictures between colons, as in `:bear:`. Anything else is a photo. */
export function pictureNameOf(picture: string): PictureName | undefined {
  return NAMES_IN_COLONS.get(picture);
}
