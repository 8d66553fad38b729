import type { JSX } from "preact";
import { ANIMALS } from "../keys/animals/animals";
import { Resident } from "./art/resident";

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill="#2c2863" />
      <path d="M18 7a11 11 0 1 0 9 15A9.5 9.5 0 0 1 18 7" fill="#fff1c2" />
      {[
        [40, 10],
        [86, 12],
        [92, 36],
        [8, 46],
      ].map(([x, y]) => (
        <circle cx={x} cy={y} r="1.4" fill="#fff1c2" />
      ))}
      <path d="M0 86q50-12 100 0v14H0" fill="#1f5a66" />
      <rect x="64" y="16" width="8" height="16" rx="1.5" fill="#8f3f55" />
      <rect x="22" y="34" width="60" height="59" rx="3" fill="#7a6cb8" />
      <path
        d="M18 34 52 14l34 20z"
        fill="#c4566b"
        stroke="#c4566b"
        stroke-width="5"
        stroke-linejoin="round"
      />
      {[ANIMALS.cat, ANIMALS.sheep, ANIMALS.pig, ANIMALS.dog].map((animal, index) => (
        <svg
          x={26.5 + (index % 2) * 27}
          y={index < 2 ? 40 : 66}
          width="24"
          height="24"
          style={{ "--pyjamas": "#4f8fd9" }}
        >
          <path d="M0 24V7q0-7 7-7h10q7 0 7 7v17z" fill={index % 3 ? "#1b1840" : "#ffe7a3"} />
          <Resident animal={animal} isAwake={index % 3 === 0} />
        </svg>
      ))}
    </svg>
  );
}
