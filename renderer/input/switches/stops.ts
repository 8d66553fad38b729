/* Reads from the page where the ring stops, and what each stop is called. */
import { ringStops } from "#app/input";

/** The buttons that the ring lights together. A stop with none leaves the switch to the activity. */
export type Stop = readonly HTMLElement[];

/** Buttons under one `data-scan` name are a group, and the main button is a group of its own. */
function groupsOf(root: HTMLElement): Stop[] {
  const byName = new Map<unknown, Stop>();
  for (const button of root.querySelectorAll<HTMLElement>(
    '[data-steered] button:not([aria-disabled="true"], :disabled)',
  )) {
    const name = button.matches(".main") ? button : button.closest<HTMLElement>("[data-scan]")?.dataset.scan;
    byName.set(name, [...(byName.get(name) ?? []), button]);
  }
  return [...byName.values()];
}

/** The ring starts where the keyboard would, and comes to the house last. `data-no-ring` turns it off. */
export function stopsOf(root: HTMLElement, house: HTMLElement | null): Stop[] {
  if (root.querySelector("[data-no-ring]")) return [];
  const groups = groupsOf(root);
  const start = groups.findIndex((group) => group.some((button) => button.matches("[data-start]")));
  return ringStops(start < 0 ? groups : [...groups.slice(start), ...groups.slice(0, start)], house);
}

/** A picture may have letters of its own, which are no part of the button's name. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  return node instanceof Element && node.ariaHidden !== "true"
    ? Array.from(node.childNodes, textOf).join(" ")
    : "";
}

/** What to say for the buttons that are lit. A group without a name goes by its first button. */
export function nameOf([first, ...others]: Stop): string {
  if (!first) return "";
  const group =
    others.length > 0 ? first.closest<HTMLElement>("[data-scan-label], [role=group][aria-label]") : null;
  return group?.dataset.scanLabel ?? group?.ariaLabel ?? first.ariaLabel ?? textOf(first).trim();
}
