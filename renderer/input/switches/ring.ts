import "./ring.css";
import { startScan, stepScan, type Groups, type Scan, type ScanEvent } from "#app/input";
import type { Stop } from "./stops";

/** Puts the ring of `stepScan` on the page's buttons. */
export class Ring {
  #stops: readonly Stop[] = [];
  #scan: Scan = startScan([]);
  #lit: Stop = [];

  /** The buttons that the ring is on. */
  get lit(): Stop {
    return this.#lit;
  }

  get hasStops(): boolean {
    return this.#stops.length > 0;
  }

  /** Starts again if these stops are not the ones that it has, and says whether it did. */
  follow(stops: readonly Stop[]): boolean {
    const [before, now] = [this.#stops.flat(), stops.flat()];
    if (now.length === before.length && now.every((button, at) => button === before[at])) return false;
    this.#stops = stops;
    this.#show(startScan(this.#sizes()));
    return true;
  }

  /** Moves the ring, and gives the button that was chosen, if one was. */
  take(event: ScanEvent): HTMLElement | undefined {
    const { scan, pressed } = stepScan(this.#scan, event, this.#sizes());
    this.#show(scan);
    return pressed && this.#stops[pressed.group]?.[pressed.button];
  }

  #sizes(): Groups {
    return this.#stops.map(({ length }) => Math.max(1, length));
  }

  #show(scan: Scan): void {
    const before = this.#lit;
    const stop = this.#stops[scan.group] ?? [];
    const lit = scan.button === undefined ? stop : stop.slice(scan.button, scan.button + 1);
    this.#scan = scan;
    this.#lit = lit;
    for (const button of before) {
      delete button.dataset.scanned;
      if (!lit.includes(button)) button.blur();
    }
    for (const button of lit) button.dataset.scanned = lit.length > 1 ? "group" : "button";
    // Focusing the button also shows a puzzle window's preview, and makes a screen reader announce it.
    if (lit.length === 1) lit[0]?.focus({ preventScroll: true });
    else if (this.hasStops && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
}
