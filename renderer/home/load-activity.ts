/* The bundler finds every folder that fits a pattern, and makes each match a file of its own. */
import type { JSX } from "preact";
import type { ActivityId } from "#app/kiosk";
import type { Mount } from "../activity/activity";
import type { Corner } from "../activity/corner";
import { mount as mountToy } from "../toy/activity";

/** The toy comes with the page. */
export async function loadActivity(id: ActivityId): Promise<Mount> {
  if (id === "toy") return mountToy;
  return ((await import(`../${id}/activity.tsx`)) as { mount: Mount }).mount;
}

/** Loads them one by one while the page is idle, so that a tile opens at once. A failure is reported when it is opened. */
export async function loadAhead(ids: readonly ActivityId[], lifetime: AbortSignal): Promise<void> {
  for (const id of ids) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    if (!lifetime.aborted) await loadActivity(id).catch(() => undefined);
  }
}

/** The activity's picture at Home, without the activity's code. */
export async function loadTile(id: ActivityId): Promise<() => JSX.Element> {
  return ((await import(`../${id}/tile.tsx`)) as { Tile: () => JSX.Element }).Tile;
}

export async function loadCorner(id: ActivityId): Promise<Corner> {
  return ((await import(`../${id}/corner.tsx`)) as { corner: Corner }).corner;
}
