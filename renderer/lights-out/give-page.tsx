import "./give-page.css";
import { ArrowLeft, Check } from "lucide";
import type { JSX } from "preact";
import type { Puzzle } from "#app/lights-out";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Portrait } from "../keys/portrait";
import { Scenery } from "./art/scenery";
import { streetOf } from "./art/streets";
import { nameOf, receiversOf } from "./children";
import type { PageProps } from "./page-props";
import { Parcel } from "./pictures";
import { TinyHouse } from "./tiny-house";

interface Props extends PageProps {
  readonly puzzle: Puzzle;
  readonly givenTo: readonly string[];
}

/** The builder presses the face of each child who is to have the puzzle. Their own face comes last. */
export function GivePage({ view, play, builder, state, puzzle, givenTo }: Props): JSX.Element {
  const words = state.strings.puzzle;
  const street = streetOf(view.progress);
  const children = receiversOf(state);
  const isGiven = givenTo.length > 0;
  return (
    <div class={`screen puzzle-page in-${street.name}`} ref={useStartingFocus(isGiven)}>
      <Scenery street={street} isStarry={false} />
      <div class="tools ways" data-scan="ways">
        <PictureButton label={words.back} icon={ArrowLeft} onPress={() => play.turnTo({ kind: "build" })} />
      </div>
      <div class="plot giving">
        <div class="wrapping">
          <TinyHouse grid={puzzle.grid} />
          <Parcel />
        </div>
        <div class="receivers" role="group" aria-label={words.whoFor} data-scan="children">
          {children.map((child, index) => (
            <PictureButton
              key={child.id}
              label={nameOf(state, child)}
              isChosen={givenTo.includes(child.id)}
              isStart={index === 0 && !isGiven}
              onPress={() => builder.giveTo(child.id)}
            >
              <Portrait child={child} />
              {givenTo.includes(child.id) && <Parcel />}
            </PictureButton>
          ))}
        </div>
      </div>
      <div class="caption">
        <h1>{words.whoFor}</h1>
      </div>
      <div class="tools moves">
        {isGiven && <PictureButton label={words.done} icon={Check} isMain onPress={() => play.openMap()} />}
      </div>
    </div>
  );
}
