import type { JSX } from "preact";
import type { Lesson } from "#app/letters";
import { ToyPicture } from "../keys/toy-picture";

export function Meadow(): JSX.Element {
  return (
    <svg class="meadow" viewBox="0 0 100 30" preserveAspectRatio="none" aria-hidden="true">
      <path fill="var(--hills)" d="M0 3Q12-2 30 4T64 5Q86-3 100 2V30H0z" />
      <path fill="var(--grass)" d="M0 8Q25 4 50 7T100 7V30H0z" />
    </svg>
  );
}

/** The pictures of finished words stand on the grass, alternately left and right of the keyboard. */
export function Friends({ friends }: { readonly friends: readonly Lesson[] }): JSX.Element {
  return (
    <div class="friends" aria-hidden="true">
      {[0, 1].map((side) => (
        <div>
          {friends
            .filter((_, index) => index % 2 === side)
            .map(({ id, face: { picture = "", sparePicture } }) => (
              <div class="friend" key={id}>
                <ToyPicture name={picture} spare={sparePicture} />
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}
