import "./toy.css";
import { computed, untracked } from "@preact/signals";
import type { Activity, InputHandler } from "../../activity";
import { watch } from "../../ui/lifetime";
import { Tile } from "./pictures";
import { startToy } from "./toy";

export const activity: Activity = {
  title: (strings) => strings.screens.toy,
  Tile,
  wayHome: "heldHouse",
  mount(element, context) {
    // Another look is another scene, so the toy starts afresh.
    const look = computed(() => context.state.value.settings.look);
    let handler: InputHandler | undefined;
    watch(context.lifetime, () => {
      const scene = new AbortController();
      const chosen = look.value;
      handler = untracked(() => startToy(element, chosen, context.forScene(scene.signal)));
      return () => scene.abort();
    });
    return (input) => handler?.(input);
  },
};
