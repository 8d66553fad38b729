import type { Page } from "playwright-core";
import { expect } from "vitest";

/** What Test the lock calls each shortcut, and its keys. */
export const LINUX_SHORTCUTS = [
  ["Alt+Tab", "AltLeft+Tab"],
  ["Super", "MetaLeft"],
  ["Super+D", "MetaLeft+KeyD"],
  ["Ctrl+Alt+→", "ControlLeft+AltLeft+ArrowRight"],
  ["Alt+F2", "AltLeft+F2"],
  ["PrtSc", "PrintScreen"],
  ["Volume up", "AudioVolumeUp"],
];

export async function pressWhenAsked(
  page: Page,
  input: { press(keys: string): Promise<void> },
  shortcuts: string[][],
) {
  for (const [name, keys] of shortcuts) {
    await expect.poll(() => page.locator("[aria-current=step] .chord").allTextContents()).toEqual([name]);
    await input.press(keys);
  }
}

export function testResults(page: Page) {
  return page
    .locator(".lock-test li")
    .evaluateAll((rows) =>
      rows.map((row) => Array.from(row.querySelectorAll("span, p"), (part) => part.textContent).join(": ")),
    );
}
