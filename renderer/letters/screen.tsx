import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { friendsOf, type Cheer, type Course, type Place, type Progress } from "#app/letters";
import { coloursOfKey, rowFor } from "#app/keys";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { Finished, Wanted } from "./card";
import { Frieze } from "./frieze";
import { Keyboard } from "./keyboard";
import { Friends, Meadow } from "./meadow";

/** All that is large on the screen. It is paced as one, so its parts always agree. */
export interface Scene {
  readonly course: Course;
  readonly progress: Progress;
  /** The letter that is wanted, or the one that is being cheered. */
  readonly place: Place;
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
}

export function Screen({
  state: { value: state },
  scene: { value: scene },
  ...keyboard
}: Props): JSX.Element {
  const { course, progress, place, cheer } = scene;
  const letter = place.lesson.letters[place.at];
  const isContrast = state.settings.look === "contrast";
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
      <h1 class="unseen">{state.strings.screens.letters}</h1>
      <p class="unseen" role="status">
        {cheer ? state.strings.letters.found : state.strings.letters.find(letter?.text ?? "")}
      </p>
      <Meadow />
      <Frieze alphabet={course.alphabet} found={progress.found} newest={cheer && letter?.capital} />
      {cheer?.isFinished ? (
        <Finished state={state} lesson={place.lesson} />
      ) : (
        <Wanted state={state} place={place} isFound={cheer !== undefined} />
      )}
      <Friends friends={friendsOf(course, progress)} />
      <Keyboard state={state} place={place} hasChoices={scene.hasChoices} {...keyboard} />
    </div>
  );
}
