import type { JSX } from "preact";
import type { Character } from "#app/tennis";
import type { Animal } from "../keys/animals/animals";
import { AnimalHead } from "../keys/animals/head";
import { Portrait } from "../keys/portrait";
import { animalOf } from "./looks";

/** A square, 100 units wide, with the head in its middle and room around it for ears. */
export function AnimalFace({ animal }: { readonly animal: Animal }): JSX.Element {
  return (
    <svg viewBox="-50 -50 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <AnimalHead animal={animal} isAwake />
    </svg>
  );
}

export function Face({ character }: { readonly character: Character }): JSX.Element {
  const animal = animalOf(character);
  return (
    <span class="tennis-face">
      {animal ? (
        <AnimalFace animal={animal} />
      ) : (
        character.kind === "child" && <Portrait child={character.child} />
      )}
    </span>
  );
}
