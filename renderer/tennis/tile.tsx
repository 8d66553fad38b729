import type { JSX } from "preact";
import { Racket } from "./racket";

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#8fd0f2" />
      <path d="M0 66q25-10 52-2t48-3v39H0" fill="#7cc88a" />
      <path d="M0 76h100v24H0" fill="#e0875a" />
      <path d="M0 76h100M0 89h100M72 76l6 24" stroke="#fff" stroke-width="2" />
      <g transform="translate(37 41) rotate(14) scale(1.2)">
        <Racket colour="#e4405f" />
      </g>
      <circle cx="75" cy="29" r="13" fill="#e6f542" />
      <path
        d="M65.5 20.500q10 8.5 0 17M84.5 20.500q-10 8.5 0 17"
        fill="none"
        stroke="#fff"
        stroke-width="2.2"
      />
    </svg>
  );
}
