import { computed, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Pacer } from "#app/flash";
import type { ActivityId } from "#app/kiosk";
import type { ActivityContext } from "./activity";
import { changeSaved, loadSaved } from "./saved";
import type { Services } from "../services/services";
import { onEnd, watch } from "../ui/lifetime";

/** After a longer stall a game waits for its players rather than running on without them. */
const LONGEST_STEP_MS = 500;

export function pacedCopy<Value>(
  source: ReadonlySignal<Value>,
  pacer: Pacer,
  lifetime: AbortSignal,
): ReadonlySignal<Value> {
  const shown = signal(source.peek());
  const paint = (): void => {
    if (!lifetime.aborted) shown.value = source.peek();
  };
  watch(lifetime, () => {
    if (source.value !== shown.peek()) untracked(() => pacer.request(paint));
  });
  return shown;
}

function frameLoop(
  isOn: ReadonlySignal<boolean>,
  step: (elapsedMs: number) => void,
  isLoading: () => boolean,
  lifetime: AbortSignal,
): () => void {
  let steppedAtMs = 0;
  let frame = 0;
  let timer = 0;
  function stepNow(): void {
    if (!isOn.peek() || lifetime.aborted) return;
    const beforeMs = steppedAtMs;
    steppedAtMs = performance.now();
    step(Math.min(steppedAtMs - beforeMs, LONGEST_STEP_MS));
  }
  function askForFrame(): void {
    frame = requestAnimationFrame(onFrame);
  }
  function onFrame(): void {
    if (isLoading()) timer = setTimeout(askForFrame);
    else askForFrame();
    stepNow();
  }
  watch(lifetime, () => {
    if (!isOn.value) return undefined;
    steppedAtMs = performance.now();
    askForFrame();
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  });
  return stepNow;
}

export function activityContext(
  services: Services,
  activity: ActivityId,
  isPaused: ReadonlySignal<boolean>,
  lifetime: AbortSignal,
): ActivityContext {
  const { bridge, state, pacer, mixer } = services;
  const sound = mixer.channel(lifetime);
  watch(lifetime, () => {
    if (isPaused.value) sound.stop();
  });
  const slot = { childId: state.peek().child.id, activity };
  return {
    state,
    lifetime,
    isPaused,
    sound,
    paced: (source) => pacedCopy(source, pacer, lifetime),
    frames(isRunning, step, isLoading = () => false) {
      const isOn = computed(() => isRunning.value && !isPaused.value);
      return frameLoop(isOn, step, isLoading, lifetime);
    },
    async openSaved(declared) {
      let last = await loadSaved(bridge, slot, declared);
      const saved = signal(last);
      watch(lifetime, () => {
        if (saved.value !== last) void bridge.saveState({ ...slot, state: (last = saved.value) });
      });
      return saved;
    },
    changeSavedOf: (childId, declared, change) =>
      changeSaved(bridge, { childId, activity }, declared, change),
    paintings: bridge,
    holdRest(isHeld) {
      watch(lifetime, () => void bridge.holdRest(isHeld.value));
      onEnd(lifetime, () => void bridge.holdRest(false));
    },
    goHome: () => void bridge.showScreen("home"),
  };
}
