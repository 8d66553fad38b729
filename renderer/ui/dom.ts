import { render, type ComponentChild } from "preact";

/** For elements that our own markup always has. */
export function elementOf(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

export function renderInto(element: HTMLElement, content: ComponentChild, signal?: AbortSignal): void {
  render(content, element);
  signal?.addEventListener("abort", () => render(null, element), { once: true });
}

/** The names whose values are true, as a class attribute. */
export function classes(always: string, sometimes: Readonly<Record<string, boolean | undefined>>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}
