import type { JSX } from "preact";
import { Brush } from "./art";
import { COLOURS, PAPER } from "./colours";

const BOWS = [
  { colour: COLOURS.red, line: "M12 70C10 22 82 12 88 58" },
  { colour: COLOURS.yellow, line: "M24 73C23 36 71 28 76 62" },
  { colour: COLOURS.green, line: "M36 75C36 50 60 44 64 64" },
];

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#d9eefc" />
      <circle cx="17" cy="18" r="7" fill={COLOURS.orange} />
      <circle cx="31" cy="11" r="3.5" fill={COLOURS.purple} />
      <g fill="none" stroke-linecap="round">
        {BOWS.map(({ colour, line }) => (
          <>
            <path d={line} stroke={colour} stroke-width="11" />
            <path d={line} stroke={PAPER} stroke-width="1.5" opacity="0.35" transform="translate(-1 -2)" />
          </>
        ))}
        <path d="M12 89q8-7 15-1t15 0 12-1" stroke={COLOURS.blue} stroke-width="8" />
      </g>
      <g transform="translate(54 88) scale(0.66)">
        <Brush fill={COLOURS.blue} />
      </g>
    </svg>
  );
}
