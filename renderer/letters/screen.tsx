import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  friendsOf,
  type Cheer,
  type Course,
  type Help,
  type Lesson,
  type Place,
  type Progress,
} from "#app/letters";
import { coloursOfKey, letterInCase, rowFor } from "#app/keys";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { Scenery, useLand } from "../land/scenery";
import { Card } from "./card";
import { Friends } from "./friends";
import { Frieze } from "./frieze";
import { Keyboard } from "./keyboard";
import { Touchable } from "./touchable";

/** All that is large on the screen. It is paced as one, so its parts always agree. */
export interface Scene {
  readonly course: Course;
  readonly progress: Progress;
  /** The letter that is wanted, or the one that is being cheered. */
  readonly place: Place;
  readonly help: Help;
  readonly cheer: Cheer | undefined;
  /** Whether three keys are raised, for a gamepad or switches to choose from. */
  readonly hasChoices: boolean;
}

interface Props {
  readonly state: ReadonlySignal<AppState>;
  readonly scene: ReadonlySignal<Scene>;
  readonly answers: ReadonlySignal<ReadonlyMap<string, number>>;
  readonly askedAtMs: ReadonlySignal<number>;
  readonly onPick: (code: string) => void;
  readonly onAskAgain: () => void;
  readonly onTouchFriend: (lesson: Lesson) => void;
}

export function Screen({
  state: { value: state },
  scene: { value: scene },
  onAskAgain,
  onTouchFriend,
  ...keyboard
}: Props): JSX.Element {
  const { course, progress, place, help, cheer, hasChoices } = scene;
  const land = useLand();
  const letter = place.lesson.letters[place.at];
  const { book, settings, strings } = state;
  const asked = letterInCase(book, letter?.capital ?? "", settings.letterCase);
  const isContrast = settings.look === "contrast";
  // The sky is the one that the key has in the toy.
  const row = rowFor(state.printedKeys, letter?.code ?? "Space");
  const { background } = coloursOfKey(row, isContrast ? "contrast" : "pictures", state);
  return (
    <div
      class={classes("screen letters", {
        "is-found": cheer !== undefined,
        "is-finished": cheer?.isFinished,
        "high-contrast": isContrast,
      })}
      style={{ "--sky": background }}
    >
      <h1 class="unseen">{strings.screens.letters}</h1>
      <p class="unseen" role="status">
        {cheer ? strings.letters.found : strings.letters.find(asked)}
      </p>
      {!isContrast && <Scenery land={land} />}
      <Frieze scene={scene} state={state} />
      <Touchable class="ask-again" onClick={hasChoices ? undefined : onAskAgain} />
      <Friends
        friends={friendsOf(course, progress, land)}
        finishedId={cheer?.isFinished ? cheer.lesson.id : undefined}
        onTouch={hasChoices ? undefined : onTouchFriend}
      />
      <Card
        state={state}
        place={place}
        help={help}
        isFound={cheer !== undefined}
        isFinished={cheer?.isFinished ?? false}
      />
      <Keyboard state={state} place={place} help={help} hasChoices={hasChoices} {...keyboard} />
    </div>
  );
}
