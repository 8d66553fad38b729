import { computed, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isAtRest, landFor, startToy, stepToy, type Sprite, type ToyEvent, type ToySetup } from "#app/toy";
import type { InputHandler } from "#app/input";
import type { ActivityContext } from "../activity/activity";
import { elementOf, renderInto } from "../ui/dom";
import { onEnd, watch } from "../ui/lifetime";
import { ToySounds } from "./sounds";
import { Stage } from "./stage";

/**
 * The sprites that were on the land when each child left the toy. They are never saved, since they would reveal
 * which keys were pressed. The panel's Try it has its own state, and so its own sprites.
 */
const lands = new WeakMap<ActivityContext["state"], Map<string, readonly Sprite[]>>();

function setupFor({ state, lifetime }: ActivityContext): ReadonlySignal<ToySetup> {
  // A window that is hidden may have no size.
  const measure = (): { width: number; height: number } =>
    innerWidth * innerHeight > 0 ? { width: innerWidth, height: innerHeight } : { width: 16, height: 9 };
  const size = signal(measure());
  addEventListener("resize", () => innerWidth * innerHeight > 0 && (size.value = measure()), {
    signal: lifetime,
  });
  const land = computed(() => landFor(size.value.width / size.value.height));
  return computed(() => {
    const { book, secondBook, printedKeys, otherPictures, keyTable, isCalm, settings } = state.value;
    const { look, scale } = settings;
    return { book, secondBook, printedKeys, otherPictures, keyTable, isCalm, look, scale, land: land.value };
  });
}

/** Joins `stepToy` to the page: input goes in, and once a frame its state is drawn. */
export function mountToy(element: HTMLElement, context: ActivityContext): InputHandler {
  const { state, isPaused, frames, lifetime } = context;
  renderInto(
    element,
    <div class="screen toy">
      <h1 class="unseen">{computed(() => state.value.strings.screens.toy)}</h1>
      <div class="screen centred toy-card" aria-live="polite" aria-atomic="true" />
      <div class="screen scenery" />
      <canvas class="screen" aria-hidden="true" />
    </div>,
    lifetime,
  );

  const isAwake = signal(false);
  const stage = new Stage(elementOf(element, ".toy"), state, lifetime, () => (isAwake.value = true));
  const sounds = new ToySounds(context);
  const setup = setupFor(context);
  const childId = state.peek().child.id;
  const kept = lands.get(state) ?? new Map<string, readonly Sprite[]>();
  let toy = startToy(setup.peek(), kept.get(childId) ?? [], performance.now());
  onEnd(lifetime, () => lands.set(state, kept.set(childId, toy.sprites)));

  function send(event: ToyEvent, nowMs = performance.now()): void {
    toy = stepToy(toy, event, nowMs);
    for (const sound of toy.sounds) sounds.play(sound);
    isAwake.value = true;
  }

  frames(isAwake, () => {
    const nowMs = performance.now();
    send({ type: "frame" }, nowMs);
    stage.show(toy, nowMs);
    isAwake.value = !isAtRest(toy, nowMs);
  });

  watch(lifetime, () => {
    const event = { type: "setup", setup: setup.value } as const;
    untracked(() => {
      send(event);
      // No frames come while the panel is in front, and a change that is made there should show behind it.
      if (isPaused.value || !toy.card) stage.show(toy, performance.now());
    });
  });

  return send;
}
