import { createHash } from "node:crypto";

export type MediaKind = "picture" | "sound";

/** A picture or a sound as the parent brought it, and the name that our copy of it has. */
export interface MediaSource {
  readonly kind: MediaKind;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const EXTENSIONS = { picture: "webp", sound: "wav" } as const;
export const UNUSABLE = { picture: "notPicture", sound: "notSound" } as const;

/** By content, so that a photo on two keys is kept once. */
export function copyName(kind: MediaKind, bytes: Uint8Array): string {
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 32)}.${EXTENSIONS[kind]}`;
}

/** Only such a name is ever joined to the media folder's path. */
export function isCopyName(name: string): boolean {
  return /^[\w-]+\.(webp|wav)$/.test(name);
}
