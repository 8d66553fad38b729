import type { Bridge, Snapshot } from "#app/bridge";
import { STRINGS, type Strings } from "#app/i18n";
import { ownKeysInUse } from "#app/settings";
import { keyTableOf, type KeyTable } from "#app/toy";
import { Store, type ReadonlyStore } from "./store";

/** Main's snapshot, with what follows from it. */
export interface World extends Snapshot {
  readonly strings: Strings;
  readonly keyTable: KeyTable;
  readonly isCalm: boolean;
  readonly canGoHome: boolean;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function worldOf(snapshot: Snapshot): World {
  const { settings } = snapshot;
  return {
    ...snapshot,
    strings: STRINGS[snapshot.language],
    keyTable: keyTableOf(snapshot.builtInKeys, ownKeysInUse(settings)),
    isCalm: settings.calm === "auto" ? reducedMotion.matches : settings.calm === "on",
    canGoHome: settings.canSwitch && !snapshot.isPinned,
  };
}

export async function followMain(bridge: Bridge): Promise<ReadonlyStore<World>> {
  let world: Store<World> | undefined;
  const first = new Promise<Store<World>>((resolve) => {
    // Listening before asking leaves no moment in which a change could be missed.
    const take = (snapshot: Snapshot): void =>
      world ? world.set(worldOf(snapshot)) : resolve((world = new Store(worldOf(snapshot))));
    bridge.onSnapshot(take);
    void bridge.getSnapshot().then((snapshot) => world ?? take(snapshot));
  });
  reducedMotion.addEventListener("change", () => world?.set(worldOf(world.value)));
  return first;
}
