import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Animal } from "../../keys/animals/animals";
import { AnimalHead } from "../../keys/animals/head";

interface Props {
  readonly animal: Animal;
  readonly isAwake: boolean;
}

/** Looks out with its paws on the sill. */
function Awake({ animal }: { readonly animal: Animal }): JSX.Element {
  return (
    <>
      <path d="M27 100q0-26 23-26t23 26z" fill="var(--pyjamas)" />
      <g transform="translate(50 55) scale(.94)">
        <AnimalHead animal={animal} isAwake />
      </g>
      <path d="M20 100a9 10 0 0 1 18 0M62 100a9 10 0 0 1 18 0" fill={animal.fur} />
    </>
  );
}

/** Tucked in, and dim, so that a dark window is dark at any size. */
function Asleep({ animal }: { readonly animal: Animal }): JSX.Element {
  return (
    <>
      <g class="bed" opacity="0.56">
        <rect x="8" y="58" width="76" height="34" rx="14" fill="#8f88cf" />
        <g transform="translate(46 63) rotate(-14) scale(.88)">
          <AnimalHead animal={animal} isAwake={false} />
        </g>
        <path d="M0 90q50-15 100-8v18H0z" fill="var(--pyjamas)" />
        <path d="M0 90q50-15 100-8" fill="none" stroke="#dcd8fa" stroke-width="5" stroke-linecap="butt" />
      </g>
      <path
        class="snore"
        d="M68 31h7l-7 8h7M77 17h9l-9 10h9"
        fill="none"
        stroke="#a59fe0"
        stroke-width="2.4"
      />
    </>
  );
}

/** Whoever lives behind a window, as a square that stands on its sill. */
export function Resident({ animal, isAwake }: Props): JSX.Element {
  // A house has up to 144, and is drawn again whenever the pointer crosses a window.
  return useMemo(
    () => (
      <svg
        class={isAwake ? "resident awake" : "resident asleep"}
        viewBox="0 0 100 100"
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        {isAwake ? <Awake animal={animal} /> : <Asleep animal={animal} />}
      </svg>
    ),
    [animal, isAwake],
  );
}
