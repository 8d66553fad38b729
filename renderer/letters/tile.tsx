import type { JSX } from "preact";
import { PARTY_COLOURS } from "./colours";

/** A string of flags over one large key. */
export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#92d1fe" />
      <path d="M0 78Q25 70 50 76T100 74V100H0z" fill="#b1dd8b" />
      <path d="M0 5q50 14 100 0" fill="none" stroke="#fff8ec" stroke-width="1.5" />
      {PARTY_COLOURS.slice(0, 5).map((colour, index) => {
        const along = (index + 0.5) / 5;
        const place = `translate(${100 * along} ${5 + 28 * along * (1 - along)}) rotate(${16 * (1 - 2 * along)})`;
        return <path transform={place} d="M-7.5 0h15v9l-7.5 6l-7.5-6z" fill={colour} />;
      })}
      <rect x="22" y="37" width="56" height="55" rx="13" fill="#e0d0b0" />
      <rect x="22" y="33" width="56" height="55" rx="13" fill="#fff8ec" />
      <text x="50" y="77" font-size="47" text-anchor="middle" fill="#2a2550">
        A
      </text>
    </svg>
  );
}
