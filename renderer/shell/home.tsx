import "./home.css";
import type { JSX } from "preact";
import { isPress, type KeyInput } from "#app/keyboard";
import { ACTIVITY_IDS, type ActivityId } from "#app/settings";
import { ACTIVITIES } from "../activities";
import type { KeyHandler } from "../activity";
import { useStore, type ReadonlyStore } from "../store";
import { renderInto } from "../ui/dom";
import { steer, useStartingFocus } from "../ui/focus";
import { NightSky } from "../ui/night-sky";
import type { World } from "../world";

type Open = (activity: ActivityId, firstKey?: KeyInput) => void;

function Home({ world, open }: { readonly world: ReadonlyStore<World>; readonly open: Open }): JSX.Element {
  const { strings } = useStore(world);
  return (
    <div class="screen home" style={{ "--count": ACTIVITY_IDS.length }} ref={useStartingFocus()}>
      <NightSky isStarry />
      <h1 class="unseen">Playpen</h1>
      {ACTIVITY_IDS.map((id) => {
        const { Tile } = ACTIVITIES[id];
        return (
          <button type="button" class="tile" onClick={() => open(id)}>
            <Tile />
            {strings.screens[id]}
          </button>
        );
      })}
    </div>
  );
}

/** A baby need not choose: any key that does not steer starts the toy, and is the first that it answers. */
export function mountHome(
  element: HTMLElement,
  world: ReadonlyStore<World>,
  open: Open,
  signal: AbortSignal,
): KeyHandler {
  renderInto(element, <Home world={world} open={open} />, signal);
  return (input) => {
    if (!steer(element, input) && isPress(input)) open("toy", input);
  };
}
