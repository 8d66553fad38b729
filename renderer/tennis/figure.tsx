import type { JSX } from "preact";
import type { Character, Player } from "#app/tennis";
import { classes } from "../ui/dom";
import { Face } from "./face";
import { animalOf } from "./looks";
import { Racket } from "./racket";

const KITS: Readonly<Record<Player, { readonly shirt: string; readonly trim: string }>> = {
  A: { shirt: "#e4405f", trim: "#b02a48" },
  B: { shirt: "#4169e1", trim: "#2c4aad" },
};
/** A child with a photo plays in white sleeves, gloves and socks, since their skin may be any colour. */
const WHITES = "#f1ecfb";
const STAR = "M0 36l2.4 4.9 5.4.8-3.9 3.8.9 5.4L0 48.4l-4.8 2.5.9-5.4-3.9-3.8 5.4-.8z";

const CONFETTI = Array.from({ length: 16 }, (_, index) => ({
  "--turn": `${index * 22.5}deg`,
  background: `hsl(${index * 67} 85% 60%)`,
}));

interface Props {
  readonly player: Player;
  readonly character: Character;
  readonly isWinner: boolean;
}

/** Faces right, with the neck near the origin and the ground at 88. figure.css knows where each limb turns. */
function Body({ player, fur }: { readonly player: Player; readonly fur: string }): JSX.Element {
  const { shirt, trim } = KITS[player];
  return (
    <svg class="limbs" viewBox="-50 -50 100 140" stroke-linecap="round" stroke-linejoin="round">
      <g class="free-arm">
        <path d="M-15 33-29 51" stroke={fur} stroke-width="10" />
        <path d="M-15 33l-5 6" stroke={shirt} stroke-width="13" />
      </g>
      {["back", "front"].map((leg) => (
        <g transform={`translate(${leg === "back" ? -11.5 : 10} 0)`}>
          <g class={`leg ${leg}`}>
            <path d="M0 64v16" stroke={fur} stroke-width="10.5" />
            <path d="M-5.5 79h10q7 1 7 7h-17z" fill="#fff" stroke="#fff" stroke-width="2" />
            <path d="M-5.5 87h17" stroke={trim} stroke-width="2.4" />
          </g>
        </g>
      ))}
      <path d="M-18 56h36v12H3l-3-3-3 3h-15z" fill="#fff8ec" stroke="#fff8ec" stroke-width="3" />
      <g class="racket-arm">
        <g transform="translate(60 24) rotate(42)">
          <Racket colour={trim} />
        </g>
        <path d="M15 34q7 13 21 16" fill="none" stroke={fur} stroke-width="10" />
        <path d="M15 33l4 6" stroke={shirt} stroke-width="13" />
      </g>
      <path d="M-20 58c-1-22 3-38 20-38s21 16 20 38q-20 5-40 0z" fill={shirt} />
      {player === "A" ? (
        <path d={STAR} fill="#fff8ec" stroke="#fff8ec" stroke-width="1.5" />
      ) : (
        <path
          d="M-18.5 40q18.5 5 37 0M-20 48q20 5 40 0"
          fill="none"
          stroke="#fff8ec"
          stroke-width="3.5"
          stroke-linecap="butt"
        />
      )}
    </svg>
  );
}

function Crown(): JSX.Element {
  return (
    <div class="crown">
      <svg viewBox="0 0 40 30" stroke-linejoin="round">
        <path d="M6 26 3 8l10 8 7-13 7 13 10-8-3 18z" fill="#ffd166" stroke="#e09f1f" stroke-width="2.5" />
        <circle cx="20" cy="19" r="3" fill="#e4405f" />
      </svg>
      {CONFETTI.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}

/** One player, placed by the spot under their racket. The painter moves it. */
export function Figure({ player, character, isWinner }: Props): JSX.Element {
  const animal = animalOf(character);
  return (
    <div class={`player ${player.toLowerCase()}`}>
      <div class="shadow" />
      <div class={classes("body", { winner: isWinner })}>
        <Body player={player} fur={animal?.limbs ?? animal?.fur ?? WHITES} />
        <Face character={character} />
        {isWinner && <Crown />}
      </div>
      <div class="cue" />
    </div>
  );
}
