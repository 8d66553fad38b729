import type { JSX } from "preact";
import { INK, type Animal } from "./animals";

interface Props {
  readonly animal: Animal;
  readonly isAwake: boolean;
}

/** An animal's head, centred on the origin. The `<svg>` around it must set round line caps and joins. */
export function AnimalHead({ animal, isAwake }: Props): JSX.Element {
  const [eyeX, eyeY] = animal.eyes ?? [12, -2];
  return (
    <>
      {animal.behind?.()}
      {/* The thin edge keeps a white animal apart from the lamplight. */}
      <ellipse rx="30" ry="26" fill={animal.fur} stroke={INK} stroke-opacity="0.22" stroke-width="1.6" />
      {animal.face()}
      {[-1, 1].map((side) => (
        <g transform={`translate(${side * eyeX} ${eyeY})`}>
          <circle cx={side * (20 - eyeX)} cy={8 - eyeY} r="4.4" fill="#ff6f8e" opacity="0.4" />
          {isAwake ? (
            <>
              <ellipse rx="4" ry="4.8" fill={INK} />
              <circle cx="1.3" cy="-1.7" r="1.5" fill="#fff" />
            </>
          ) : (
            <path d="M-5.5 0q5.5 6 11 0" fill="none" stroke={INK} stroke-width="3" />
          )}
        </g>
      ))}
    </>
  );
}
