import { motionOf, type Motion } from "#app/pictures";

/** The pictures face left, so those that travel come in from the right. Only transform and opacity change. */
const ARRIVALS: Readonly<Record<Motion, Keyframe[]>> = {
  hop: [
    { transform: "translate(44%, 0)", opacity: 0, easing: "ease-out" },
    { transform: "translate(32%, -20%) rotate(6deg)", opacity: 1, offset: 0.18, easing: "ease-in" },
    { transform: "translate(20%, 3%) scale(1.06, 0.92)", offset: 0.38, easing: "ease-out" },
    { transform: "translate(10%, -16%) rotate(4deg)", offset: 0.6, easing: "ease-in" },
    { transform: "translate(0, 3%) scale(1.06, 0.92)", offset: 0.82, easing: "ease-out" },
    { transform: "none" },
  ],
  swim: [
    { transform: "translate(50%, 5%) rotate(8deg)", opacity: 0 },
    { transform: "translate(28%, -5%) rotate(-7deg)", opacity: 1, offset: 0.3, easing: "ease-in-out" },
    { transform: "translate(10%, 4%) rotate(5deg)", offset: 0.62, easing: "ease-in-out" },
    { transform: "none" },
  ],
  fly: [
    { transform: "translate(45%, -55%) rotate(-16deg) scale(0.6)", opacity: 0, easing: "ease-out" },
    { transform: "translate(8%, 5%) rotate(6deg)", opacity: 1, offset: 0.55, easing: "ease-in-out" },
    { transform: "translate(0, -4%)", offset: 0.8, easing: "ease-in-out" },
    { transform: "none" },
  ],
  roll: [
    { transform: "translate(60%, 0)", opacity: 0, easing: "ease-out" },
    { transform: "translate(-5%, 0) rotate(-4deg)", opacity: 1, offset: 0.62, easing: "ease-in-out" },
    { transform: "none" },
  ],
  walk: [
    { transform: "translate(40%, 0) rotate(5deg)", opacity: 0 },
    { transform: "translate(28%, -3%) rotate(-5deg)", opacity: 1, offset: 0.25 },
    { transform: "translate(16%, 0) rotate(5deg)", offset: 0.5 },
    { transform: "translate(6%, -3%) rotate(-4deg)", offset: 0.75, easing: "ease-out" },
    { transform: "none" },
  ],
  pop: [
    { transform: "scale(0.2) rotate(-14deg)", opacity: 0, easing: "ease-out" },
    { transform: "scale(1.1) rotate(4deg)", opacity: 1, offset: 0.4, easing: "ease-in-out" },
    { transform: "scale(0.97)", offset: 0.7, easing: "ease-in-out" },
    { transform: "none" },
  ],
};
const ARRIVAL_MS = 850;
/** Slow enough to count along with. */
const COUNT_STEP_MS = 330;
/** For the same key again. On top of a change of picture, its moving edges would add up to a flash. */
const NOD: Keyframe[] = [{ transform: "scale(0.93)" }, { transform: "none" }];
const NOD_MS = 160;

/** Kept here, since `getAnimations` would lay the page out while a key waits for its answer. */
const running = new WeakMap<Element, Animation>();

/** To travel is to come in one by one, each in the way of its kind. */
export type Entrance = "travel" | "nod" | "still";

/** Brings in the things on the plate. */
export function arrive(root: HTMLElement, picture: string | undefined, entrance: Entrance): void {
  root.querySelectorAll(".thing").forEach((thing, index) => {
    running.get(thing)?.cancel();
    if (entrance === "still") return;
    const animation =
      entrance === "travel"
        ? thing.animate(ARRIVALS[motionOf(picture ?? "")], {
            duration: ARRIVAL_MS,
            delay: index * COUNT_STEP_MS,
            fill: "backwards",
          })
        : thing.animate(NOD, { duration: NOD_MS, easing: "ease-out" });
    running.set(thing, animation);
  });
}
