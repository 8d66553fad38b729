import "./letters.css";
import { batch, computed, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isPressed } from "#app/input";
import {
  courseFor,
  helpIn,
  isLast,
  nextTickMs,
  placeIn,
  SAVED_LETTERS,
  startGame,
  stepGame,
  type Course,
  type GameEvent,
} from "#app/letters";
import type { ActivityContext, Mount } from "../activity/activity";
import { renderInto } from "../ui/dom";
import { watch } from "../ui/lifetime";
import { steering } from "../activity/steering";
import { Screen, type Scene } from "./screen";
import { playFriend, playSound } from "./sounds";

/**
 * The app's state changes at each key's first press. Rebuilding the course then would use up the rate-limited
 * repaint that the cheer needs.
 */
function followCourse(state: ActivityContext["state"]): ReadonlySignal<Course> {
  let last: { readonly madeFrom: string; readonly course: Course } | undefined;
  return computed(() => {
    const { bookLanguage, secondLanguage, printedKeys, keyTable, child, settings } = state.value;
    const keys = [...printedKeys.values(), ...keyTable.values()];
    const madeFrom = JSON.stringify([bookLanguage, secondLanguage, keys, child, settings.children]);
    if (madeFrom !== last?.madeFrom) last = { madeFrom, course: courseFor(state.value) };
    return last.course;
  });
}

/** Joins `stepGame` to the page. */
export const mount: Mount = async (element, context) => {
  const { state, sound, isPaused, lifetime } = context;
  sound.prepare("musicBox", "harp");
  const saved = await context.openSaved(SAVED_LETTERS);
  const course = followCourse(state);
  const game = signal(startGame(saved.value, course.value, performance.now()));
  const isOnGamepad = signal(false);

  function send(event: GameEvent): void {
    const next = stepGame(game.value, event, course.value, performance.now());
    batch(() => {
      game.value = next;
      saved.value = next.progress;
    });
  }

  watch(lifetime, () => {
    const { sounds } = game.value;
    untracked(() => isPaused.value || sounds.forEach((each) => playSound(each, sound, state.value)));
  });
  watch(lifetime, () => {
    const dueMs = nextTickMs(game.value);
    if (dueMs === undefined) return undefined;
    const timer = setTimeout(() => send({ type: "tick" }), Math.ceil(dueMs - performance.now()));
    return () => clearTimeout(timer);
  });

  // Each part is computed apart, so that a key that changes none of them asks for no large repaint.
  const cheer = computed(() => game.value.cheer);
  const help = computed(() => (cheer.value ? "key" : helpIn(game.value, course.value)));
  const hasChoices = computed(() => isOnGamepad.value || state.value.settings.switches > 0);
  const scene = computed((): Scene => ({
    course: course.value,
    progress: saved.value,
    place: cheer.value ?? placeIn(course.value, saved.value),
    help: help.value,
    cheer: cheer.value,
    hasChoices: hasChoices.value,
  }));
  context.holdRest(computed(() => isLast(scene.value.place)));
  renderInto(
    element,
    <Screen
      state={state}
      scene={context.paced(scene)}
      answers={computed(() => game.value.answers)}
      askedAtMs={computed(() => game.value.askedAtMs)}
      onPick={(code) => send({ type: "pick", code })}
      onAskAgain={() => send({ type: "askAgain" })}
      onTouchFriend={(lesson) => playFriend(lesson, sound, state.value)}
    />,
    lifetime,
  );
  const steer = steering(element, context);

  return (input) => {
    if (input.type === "key") {
      if (isPressed(input)) isOnGamepad.value = false;
      send(input);
    } else if (input.type !== "pointer" && input.type !== "wheel") {
      // The first press only raises the keys to choose from.
      if (hasChoices.value) steer(input);
      else if (input.type === "stick" || isPressed(input)) isOnGamepad.value = true;
    }
  };
};
