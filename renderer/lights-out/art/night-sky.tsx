import "./night-sky.css";
import type { JSX } from "preact";
import { seededRandom } from "#app/base";
import { classes } from "../../ui/dom";

const random = seededRandom(11);
const STARS = Array.from({ length: 44 }, (_, index) => ({
  left: `${((index + random()) / 44) * 98}%`,
  top: `${2 + random() * 62}%`,
  width: `${0.9 + random() ** 2 * 2.2}vmin`,
  transitionDelay: `${random() * 1.2}s`,
}));

/** The moon and stars come out when it `isStarry`. */
export function NightSky({ isStarry }: { readonly isStarry: boolean }): JSX.Element {
  return (
    <div class={classes("night-sky", { starry: isStarry })} aria-hidden="true">
      {STARS.map((style) => (
        <svg class="sky-star" style={style} viewBox="-5 -5 10 10">
          <path d="M0-5Q.8-.8 5 0 .8.8 0 5-.8.8-5 0-.8-.8 0-5" />
        </svg>
      ))}
      <svg class="moon" viewBox="0 0 100 100">
        <path d="M58 5a46 46 0 1 0 37 62A40 40 0 0 1 58 5" fill="#fff1c2" />
        <path
          d="M20 52q6 7 13 1M32 72q9 6 17 0"
          fill="none"
          stroke="#b08a3e"
          stroke-width="3"
          stroke-linecap="round"
        />
      </svg>
    </div>
  );
}
