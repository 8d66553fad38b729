import type { JSX } from "preact";
import { CHARACTER_ROWS, placeOf } from "#app/input";
import { rowFor, type KeyTable } from "#app/keys";

/** Before the first press: a keyboard in the colours that its keys will give. */
export function Invitation({ table }: { readonly table: KeyTable }): JSX.Element {
  return (
    <svg class="invitation" viewBox="-5 -5 160 60" aria-hidden="true">
      <rect x="-5" y="-5" width="160" height="60" rx="8" fill="#fff8ec" />
      {CHARACTER_ROWS.flat().map((code) => {
        const { x, y } = placeOf(code) ?? { x: 0, y: 0 };
        const { colour } = rowFor(table, code);
        return <rect x={x * 150 - 4.3} y={y * 50 - 4.3} width="8.6" height="8.6" rx="2.4" fill={colour} />;
      })}
      <rect x="42" y="40.7" width="62" height="8.6" rx="2.4" fill={rowFor(table, "Space").colour} />
    </svg>
  );
}
