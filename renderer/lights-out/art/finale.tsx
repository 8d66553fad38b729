import "./finale.css";
import type { JSX } from "preact";
import type { Finale } from "#app/lights-out";
import { seededRandom } from "#app/base";

/** In percent of the sky above the house. */
const LANTERN_PLACES = [
  [2, 92],
  [12, 100],
  [22, 84],
  [29, 34],
  [35, 80],
  [44, 26],
  [51, 66],
  [59, 22],
  [66, 78],
  [74, 40],
  [82, 82],
  [89, 30],
  [97, 68],
];
const random = seededRandom(5);
const LANTERNS = LANTERN_PLACES.map(([x, y]) => ({
  left: `${x}%`,
  top: `${y}%`,
  width: `${3.6 + random() * 3}vmin`,
  rotate: `${random() * 16 - 8}deg`,
  animationDelay: `${random() * 1.6}s`,
}));
const FIREWORKS = [
  { left: "52%", top: "56%", color: "#ff9ec2" },
  { left: "90%", top: "60%", color: "#8ff0d4" },
  { left: "32%", top: "36%", color: "#9cc9ff" },
  { left: "71%", top: "32%", color: "#ffd166" },
];

/** Paper lanterns float up for a street, and for the town slow fireworks open as well. Both stay once they are up. */
export function FinaleSky({ finale }: { readonly finale: Finale }): JSX.Element {
  return (
    <div class="finale-sky" aria-hidden="true">
      {finale === "town" &&
        FIREWORKS.map((style, index) => (
          <svg
            class="firework"
            style={{ ...style, animationDelay: `${1 + index * 1.1}s` }}
            viewBox="-50 -50 100 100"
          >
            {Array.from({ length: 14 }, (_, ray) => (
              <path
                d={ray % 2 ? "M0-12v-16m0-8v0" : "M0-18v-20m0-8v0"}
                transform={`rotate(${(ray * 360) / 14})`}
              />
            ))}
          </svg>
        ))}
      {LANTERNS.map((style) => (
        <svg class="lantern" style={style} viewBox="0 0 30 38">
          <circle cx="15" cy="20" r="23" fill="#ffd166" opacity="0.13" />
          <path d="M7 35C-4 10 4 1 15 1s19 9 8 34z" fill="#f7a24f" />
          <path d="M11 35C5 14 9 1 15 1s10 13 4 34z" fill="#ffd98a" />
          <ellipse cx="15" cy="35" rx="8" ry="2.5" fill="#fff6cf" />
        </svg>
      ))}
    </div>
  );
}
