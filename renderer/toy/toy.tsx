import { computed, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isAtRest, startToy, stepToy, type ToyEvent, type ToySetup } from "#app/toy";
import type { InputHandler } from "#app/input";
import { landFor } from "#app/land";
import type { ActivityContext } from "../activity/activity";
import { screenAspect } from "../land/scenery";
import { elementOf, renderInto } from "../ui/dom";
import { watch } from "../ui/lifetime";
import { setupOf, toysOf } from "./kept-toys";
import { ToySounds } from "./sounds";
import { Stage } from "./stage";

function setupFor({ state, lifetime }: ActivityContext): ReadonlySignal<ToySetup> {
  // Each resize makes a new land, even of the same shape, since the canvases must follow the size.
  const size = signal({ aspect: screenAspect() });
  addEventListener(
    "resize",
    () => innerWidth * innerHeight > 0 && (size.value = { aspect: screenAspect() }),
    {
      signal: lifetime,
    },
  );
  const land = computed(() => landFor(size.value.aspect));
  return computed(() => setupOf(state.value, land.value));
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
      <div class="screen on-land" aria-hidden="true" />
    </div>,
    lifetime,
  );

  const isAwake = signal(false);
  const stage = new Stage(elementOf(element, ".toy"), state, lifetime, () => (isAwake.value = true));
  const sounds = new ToySounds(context);
  const setup = setupFor(context);
  const childId = state.peek().child.id;
  const kept = toysOf(state);
  let toy = startToy(setup.peek(), kept.get(childId), performance.now());

  function send(event: ToyEvent, nowMs = performance.now()): void {
    toy = stepToy(toy, event, nowMs);
    kept.set(childId, toy);
    for (const sound of toy.sounds) sounds.play(sound);
    isAwake.value = true;
  }

  function drawFrame(): void {
    const nowMs = performance.now();
    send({ type: "frame" }, nowMs);
    stage.show(toy, nowMs);
    isAwake.value = !isAtRest(toy, nowMs);
  }
  frames(isAwake, drawFrame, () => stage.isLoading);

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
