import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { AFTER_DIALOG_MS } from "#app/kiosk";
import type { App } from "./app";
import type { Desktop } from "./desktop";
import { untilDialog } from "./file-dialog";
import { sleep, start, until } from "./processes";

export const ALL_FILES = "*";

/**
 * Types a path into the system's real file dialog, which can only work while the lock is released. Without
 * a path, cancels it. `ALL_FILES` chooses all that is in the folder that it opens on. The dialog shows no sign of
 * being ready for keys, so they are sent until it closes.
 */
export async function chooseFile(desktop: Desktop, app: App, button: string, file?: string) {
  await app.click(button);
  await untilDialog(desktop, button);
  expect(app.lockPhase()).toBe("released");
  const isSaving = button.startsWith("Save");
  const hasClosed = () => app.lockPhase() !== "released";
  for (let attempt = 0; attempt < 5 && !hasClosed(); attempt++) {
    if (file && file !== ALL_FILES) {
      await desktop.input.press(...(isSaving ? [] : ["ControlLeft+KeyL"]), "ControlLeft+KeyA");
      desktop.run("xdotool", "type", file);
    }
    for (let press = 0; press < 4 && !hasClosed(); press++) {
      if (file === ALL_FILES) await desktop.input.press("ControlLeft+KeyA");
      await desktop.input.press(file ? `AltLeft+Key${isSaving ? "S" : "O"}` : "Escape");
      await until("the dialog to close", hasClosed, 1000).catch(() => {});
    }
  }
  await app.untilLock("locked");
  // The answer counts only once no slap has followed it.
  await sleep(AFTER_DIALOG_MS);
  await until("the window to be back", () =>
    app.page.evaluate("innerWidth === screen.width && document.hasFocus()"),
  );
}

export async function retype(desktop: Desktop, app: App, field: string, text: string) {
  await app.click(app.page.getByRole("textbox", { name: field }));
  await desktop.input.press("ControlLeft+KeyA");
  desktop.run("xdotool", "type", text);
  await expect.poll(() => app.page.getByRole("textbox", { name: field }).inputValue()).toBe(text);
}

/** Xvfb has no file manager to drag from, so the drop enters at Chromium. */
export async function dropFiles(app: App, files: string[], x = 500, y = 400) {
  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x, y, data });
}

/** Makes the sound server's own output its microphone, and plays this file over and over. */
export function speakIntoMicrophone(desktop: Desktop, file: string) {
  desktop.run("pactl", "load-module", "module-remap-source", "master=null.monitor", "source_name=microphone");
  desktop.run("pactl", "set-default-source", "microphone");
  return start("sh", ["-c", `while paplay ${file}; do :; done`], { env: desktop.env });
}

/** The finished copies. One that is still being written has a temporary name. */
export function copiesOf(app: App) {
  const folder = join(app.dataFolder, "media");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.includes(".tmp-")).sort();
}

/** What share of the screen has about this colour. */
export function shareOf({ screen }: Desktop, hex: string) {
  const wanted = Buffer.from(hex.slice(1), "hex");
  let [matches, all] = [0, 0];
  for (let y = 0; y < screen.height; y += 8) {
    for (let x = 0; x < screen.width; x += 8, all++) {
      const pixel = Buffer.from(screen.pixel(x, y).slice(1), "hex");
      if (pixel.every((part, at) => Math.abs(part - wanted[at]) < 16)) matches++;
    }
  }
  return matches / all;
}
