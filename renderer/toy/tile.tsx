import type { JSX } from "preact";
import { CLOUD } from "../land/sky";
import { ToyPicture } from "../keys/toy-picture";

const PICTURES = [
  { name: "cat", x: 52, y: 10, side: 36 },
  { name: "duck", x: 63, y: 61, side: 26 },
  { name: "elephant", x: 4, y: 48, side: 48 },
] as const;

/** The toy in small: a card in the sky, and animals on the land below it. */
export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#fec18b" />
      <path d={CLOUD} transform="translate(22 36) scale(13)" fill="#fff" opacity="0.9" />
      <circle cx="25" cy="16" r="9" fill="#ffdd6b" stroke="#f0a63c" stroke-width="1.2" />
      <rect x="49" y="7" width="42" height="42" rx="10" fill="#fffaf0" />
      <path d="M0 56q22-9 48-1t52-3v48H0" fill="#97d4a2" />
      <path d="M0 66q30-6 55-1t45-2v37H0" fill="#a6df8d" />
      <ellipse cx="78" cy="85" rx="21" ry="9" fill="#8fd5f3" stroke="#f1e2b6" stroke-width="2.5" />
      {PICTURES.map(({ name, x, y, side }) => (
        <foreignObject x={x} y={y} width={side} height={side}>
          <ToyPicture name={name} />
        </foreignObject>
      ))}
    </svg>
  );
}
