import type { JSX } from "preact";
import type { Mode } from "#app/tennis";
import { Racket } from "./racket";

function Heart(): JSX.Element {
  return (
    <>
      <path d="M60 62C30 43 38 20 51 22q6 1 9 8 3-7 9-8c13-2 21 21-9 40z" fill="#f2607d" />
      <path d="M46 34q0-5 4-6" fill="none" stroke="#ffd0da" stroke-width="2.6" />
    </>
  );
}

function Cup(): JSX.Element {
  return (
    <>
      <path d="M44 22H33q-1 19 17 21M76 22h11q1 19-17 21" fill="none" stroke="#e09f1f" stroke-width="4.5" />
      <path d="M56 50h8l2 14H54z" fill="#e09f1f" />
      <path d="M42 15h36v14q0 22-18 24-18-2-18-24z" fill="#ffd166" stroke="#ffd166" stroke-width="2" />
      <path d="m60 23 2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z" fill="#fff8ec" />
      <rect x="45" y="62" width="30" height="11" rx="3" fill="#3d3775" />
    </>
  );
}

/** Together, both rackets lean in to a heart. In a match they stand apart, with the cup between them. */
export function ModePicture({ mode }: { readonly mode: Mode }): JSX.Element {
  const isTogether = mode === "together";
  const lean = isTogether ? 16 : -12;
  const inset = isTogether ? 23 : 17;
  return (
    <svg viewBox="0 0 120 88" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <rect width="120" height="88" fill={isTogether ? "#ffe3e6" : "#bfe5f8"} />
      <path d="M0 70q60-10 120 0v18H0" fill="#7cc88a" />
      <g transform={`translate(${inset} 50) rotate(${lean}) scale(.74)`}>
        <Racket colour="#e4405f" />
      </g>
      <g transform={`translate(${120 - inset} 50) rotate(${-lean}) scale(.74)`}>
        <Racket colour="#4169e1" />
      </g>
      {isTogether ? <Heart /> : <Cup />}
    </svg>
  );
}
