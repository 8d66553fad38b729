import type { JSX } from "preact";

const KEYS = [
  { x: 9, y: 9, turn: -5, colour: "#e4405f", ink: "#fff", symbol: "A" },
  { x: 53, y: 11, turn: 6, colour: "#ffd166", ink: "#2a2550", symbol: "1" },
  { x: 10, y: 53, turn: 4, colour: "#3cb371", ink: "#fff", symbol: "2" },
  { x: 53, y: 53, turn: -6, colour: "#4169e1", ink: "#fff", symbol: "O" },
];

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#ffe3d0" />
      {KEYS.map(({ x, y, turn, colour, ink, symbol }) => (
        <g transform={`translate(${x} ${y}) rotate(${turn} 19 19)`}>
          <rect y="2.5" width="38" height="37" rx="9" fill="#0003" />
          <rect width="38" height="37" rx="9" fill={colour} />
          <text x="19" y="28" font-size="27" text-anchor="middle" fill={ink}>
            {symbol}
          </text>
        </g>
      ))}
    </svg>
  );
}
