import type { JSX } from "preact";
import { chordNames } from "#app/kiosk";
import type { Strings } from "#app/i18n";
import { IS_MAC } from "../ui/platform";

function Chord({ keys }: { readonly keys: readonly string[] }): JSX.Element {
  return (
    <span class="chord" dir="ltr">
      {keys.map((key, index) => (
        <>
          {index > 0 && "+"}
          <kbd>{key}</kbd>
        </>
      ))}
    </span>
  );
}

export function Chords({ strings }: { readonly strings: Strings }): JSX.Element {
  const [first, second] = chordNames(IS_MAC, strings.wayOut.control);
  return (
    <>
      <Chord keys={first} /> {strings.wayOut.or} <Chord keys={second} />
    </>
  );
}
