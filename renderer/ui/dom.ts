import { render, type ComponentChild } from "preact";
import { onEnd } from "./lifetime";

/** For elements that our own markup always has. */
export function elementOf(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

export function renderInto(element: HTMLElement, content: ComponentChild, lifetime?: AbortSignal): void {
  render(content, element);
  if (lifetime) onEnd(lifetime, () => render(null, element));
}

/** The names whose values are true, as a class attribute. */
export function classes(always: string, sometimes: Readonly<Record<string, boolean | undefined>>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input[type=text], textarea");
}
