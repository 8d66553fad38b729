import "./toy.css";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { landAsleep } from "#app/toy";
import { PictureLibrary } from "../keys/pictures/library";
import { LandBackdrop, useLand } from "../land/scenery";
import type { AppState } from "../state/app-state";
import { useLifetime } from "../ui/lifetime";
import { setupOf, toysOf } from "./kept-toys";
import { Painter } from "./painter";

/** The land by night, with whoever the child left on it fast asleep. Nothing on it moves. */
export function SleepingLand({ state }: { readonly state: ReadonlySignal<AppState> }): JSX.Element {
  const land = useLand();
  const parent = useRef<HTMLDivElement>(null);
  useLifetime(
    (lifetime) => {
      if (!parent.current) return;
      const now = state.peek();
      const night = landAsleep(setupOf(now, land), toysOf(state).get(now.child.id));
      const paint = (): void => painter.paint(night, now, 0);
      const library = new PictureLibrary(lifetime, paint);
      const painter = new Painter(parent.current, library, lifetime);
      if (night.sprites.some(({ kind, rider }) => (rider?.kind ?? kind).role === "photo"))
        library.keepPhotosOf(now.keyTable);
      painter.reset();
      paint();
    },
    [land],
  );
  return (
    <LandBackdrop isNight>
      <div class="screen on-land by-night" ref={parent} />
    </LandBackdrop>
  );
}
