import "./friends.css";
import type { JSX } from "preact";
import { animalOf, pictureNameOf } from "#app/keys";
import type { Friend, Lesson } from "#app/letters";
import { ToyPicture } from "../keys/toy-picture";
import { classes } from "../ui/dom";
import { Touchable } from "./touchable";

interface Props {
  readonly friends: readonly Friend[];
  /** The id of the lesson that has just been finished. Its friend walks to its place, and the others are glad. */
  readonly finishedId: string | undefined;
  readonly onTouch: ((lesson: Lesson) => void) | undefined;
}

export function Friends({ friends, finishedId, onTouch }: Props): JSX.Element {
  return (
    <div class="friends">
      {friends.map(({ lesson, x, y, size, isInPond }) => {
        const { picture = "", sparePicture } = lesson.face;
        const name = pictureNameOf(picture);
        const isArriving = lesson.id === finishedId;
        const isWalking = isArriving && name !== undefined && animalOf(name) !== undefined;
        return (
          <Touchable
            key={lesson.id}
            class={classes("friend", {
              "is-arriving": isArriving,
              "is-walking": isWalking,
              "is-in-pond": isInPond,
            })}
            style={{ "--x": x, "--y": y, "--size": size }}
            onClick={onTouch && (() => onTouch(lesson))}
          >
            <ToyPicture name={picture} spare={sparePicture} pose={finishedId ? "glad" : "stand"} />
            {isWalking && <ToyPicture name={picture} pose="walk" />}
            {isWalking && <ToyPicture name={picture} pose="walk-2" />}
          </Touchable>
        );
      })}
    </div>
  );
}
