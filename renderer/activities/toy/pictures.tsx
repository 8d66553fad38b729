import type { JSX } from "preact";
import { CHARACTER_ROWS, placeOf } from "#app/keyboard";
import { rowFor, type KeyTable } from "#app/toy";

/** The character keys and the space bar, for a drawing that is 150 by 50. */
export function KeyCaps({ colourOf }: { readonly colourOf?: (code: string) => string }): JSX.Element {
  return (
    <>
      {CHARACTER_ROWS.flat().map((code) => {
        const { x, y } = placeOf(code) ?? { x: 0, y: 0 };
        return (
          <rect
            x={x * 150 - 4.3}
            y={y * 50 - 4.3}
            width="8.6"
            height="8.6"
            rx="2.4"
            fill={colourOf?.(code)}
          />
        );
      })}
      <rect x="42" y="40.7" width="62" height="8.6" rx="2.4" fill={colourOf?.("Space")} />
    </>
  );
}

/** Before the first press: a keyboard in the colours that its keys will give. */
export function Invitation({ table }: { readonly table: KeyTable }): JSX.Element {
  return (
    <svg class="invitation" viewBox="-5 -5 160 60" aria-hidden="true">
      <rect x="-5" y="-5" width="160" height="60" rx="8" fill="#fff8ec" />
      <KeyCaps colourOf={(code) => rowFor(table, code).colour} />
    </svg>
  );
}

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
