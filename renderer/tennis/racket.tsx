import type { JSX } from "preact";

/** The strings are centred on the origin, and the handle ends 42 below it. */
export function Racket({ colour }: { readonly colour: string }): JSX.Element {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <ellipse rx="14" ry="18" fill="#fff" fill-opacity="0.3" />
      <path
        d="M-7-15v30M0-18v36M7-15v30M-12-9h24M-14-3h28M-14 3h28M-12 9h24"
        stroke="#fff"
        stroke-width="1.1"
      />
      <path d="M-6 16 0 27l6-11" stroke={colour} stroke-width="3" />
      <ellipse rx="14" ry="18" stroke={colour} stroke-width="3.6" />
      <path d="M0 28v14" stroke="#2a2550" stroke-width="5" />
    </g>
  );
}
