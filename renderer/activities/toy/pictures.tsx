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
