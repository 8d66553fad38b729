import type { JSX } from "preact";
import { ToyPicture } from "../keys/toy-picture";

const KEY_COLOURS = ["#f2788f", "#fffaf0", "#6f8ff0"];

/** Before the first press: one of the cast, beside three keys. */
export function Friend(): JSX.Element {
  return (
    <div class="friend" aria-hidden="true">
      <ToyPicture name="bear" pose="glad" />
      <svg viewBox="0 0 96 28">
        {KEY_COLOURS.map((colour, index) => (
          <g transform={`translate(${2 + 32 * index})`}>
            <rect y="5" width="28" height="22" rx="7" fill="#2a255030" />
            <rect y={index === 1 ? 3.5 : 0} width="28" height="22" rx="7" fill={colour} />
          </g>
        ))}
      </svg>
    </div>
  );
}
