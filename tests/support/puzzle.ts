import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parsePuzzle, solve } from "#app/lights-out";
import type { App } from "./app";

export const PUZZLE = { args: ["--activity", "lights-out"] };
export const prizeOf = (app: App) => app.page.locator(".prize [role=img]").getAttribute("aria-label");
export const captionOf = (app: App) => app.page.locator(".caption").innerText();

/** Stores each child's progress, and gives the options that open the puzzle with it. */
export function storeProgress({ folder }: { folder: string }, children: Record<string, object>) {
  const slots = Object.entries(children).map(([id, progress]) => [id, { "lights-out": progress }]);
  writeFileSync(
    join(folder, "progress.json"),
    JSON.stringify({ version: 2, children: Object.fromEntries(slots) }),
  );
  return { ...PUZZLE, dataFolder: folder };
}

export function windowAt(app: App, row: number, column: number) {
  return app.button(new RegExp(`^Window in row ${row + 1}, column ${column + 1}(,|$)`));
}

/** The lights as the screen has them, in reading order: `1` for lit. */
export async function lightsOf(app: App) {
  await app.page.locator(".window").first().waitFor();
  return app.page
    .locator(".window")
    .evaluateAll((all) => all.map((each) => Number(each.ariaPressed === "true")).join(""));
}

export async function winByMouse(app: App, code: string) {
  for (const { row, column } of solve(parsePuzzle(code))!) await app.click(windowAt(app, row, column));
  await app.page.locator(".prize").waitFor();
}
