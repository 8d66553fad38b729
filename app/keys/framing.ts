/* Which square of a photo is shown. Our copy is never cropped, so the square can be moved at any time. */
import { clamp } from "#app/base";

export const MAX_ZOOM = 10;

export interface Framing {
  /** The middle of the square, from 0 at the photo's left edge to 1 at its right. */
  readonly x: number;
  /** From 0 at the top to 1 at the bottom. */
  readonly y: number;
  /** At 1 the square is as wide as the photo's longer side, so the whole photo shows. At 2 it is half that. */
  readonly zoom: number;
}

export interface PhotoShape {
  readonly width: number;
  readonly height: number;
  /** Its background is clear. */
  readonly isCutOut: boolean;
}

/** In the photo's pixels. It reaches past the edges of a photo that is too narrow to fill it. */
export interface Square {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** A cut-out is shown whole. Any other photo fills the square, and a tall one has its face above the middle. */
export function usualFraming({ width, height, isCutOut }: PhotoShape): Framing {
  if (isCutOut) return { x: 0.5, y: 0.5, zoom: 1 };
  const side = Math.min(width, height);
  return { x: 0.5, y: ((height - side) / 3 + side / 2) / height, zoom: Math.max(width, height) / side };
}

/** The square stays on the photo, or is centred on it where the photo is the narrower. */
export function squareOf(photo: PhotoShape, { x, y, zoom } = usualFraming(photo)): Square {
  const side = Math.max(photo.width, photo.height) / zoom;
  const start = (middle: number, length: number): number =>
    side >= length ? (length - side) / 2 : clamp(middle * length - side / 2, 0, length - side);
  return { left: start(x, photo.width), top: start(y, photo.height), side };
}

/** Zooms, and slides the photo by `right` and `down`, which are shares of the square's side. */
export function reframed(
  photo: PhotoShape,
  framing: Framing,
  { right = 0, down = 0, zoom = framing.zoom }: { right?: number; down?: number; zoom?: number },
): Framing {
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  const middleOf = ({ left, top, side }: Square): { x: number; y: number } => ({
    x: rounded((left + side / 2) / photo.width),
    y: rounded((top + side / 2) / photo.height),
  });
  const { left, top, side } = squareOf(photo, framing);
  const middle = middleOf({ left: left - right * side, top: top - down * side, side });
  const wanted = { ...middle, zoom: rounded(clamp(zoom, 1, MAX_ZOOM)) };
  return { ...wanted, ...middleOf(squareOf(photo, wanted)) };
}

/** Such as `0.4 0.25 2`. */
export const framingText = ({ x, y, zoom }: Framing): string => `${x} ${y} ${zoom}`;

/** Reads what `framingText` writes. `undefined` for anything else. */
export function readFraming(text: string): Framing | undefined {
  const [, x = NaN, y = NaN, zoom = NaN] = /^([\d.]+) ([\d.]+) ([\d.]+)$/.exec(text)?.map(Number) ?? [];
  return x <= 1 && y <= 1 && zoom >= 1 && zoom <= MAX_ZOOM ? { x, y, zoom } : undefined;
}

/**
 * A picture's name with its framing after a `#`, as a URL names a part of an image. Whatever draws a
 * picture takes such a name, so two people can each have their own part of one photo.
 */
export function framedPicture({
  picture,
  framing,
}: {
  readonly picture?: string;
  readonly framing?: Framing;
}): string | undefined {
  return picture && framing && !picture.startsWith(":") ? `${picture}#${framingText(framing)}` : picture;
}

/** Takes apart what `framedPicture` made. */
export function splitFramedPicture(name: string): { file: string; framing: Framing | undefined } {
  const [file = "", framing = ""] = name.split("#");
  return { file, framing: readFraming(framing) };
}
