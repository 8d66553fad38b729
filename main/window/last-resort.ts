import type { BrowserWindow } from "electron";
import type { Strings } from "#app/i18n";

/**
 * For when the page keeps failing and nothing in main can see the keyboard. Enter and Esc both mean
 * "try again", so that a child's mashing is unlikely to be what quits.
 */
export async function askWhetherToQuit(window: BrowserWindow, { failing, panel }: Strings): Promise<boolean> {
  const { dialog } = await import("electron");
  const buttons = [failing.retry, panel.quit];
  const { response } = await dialog.showMessageBox(window, {
    type: "error",
    message: failing.message,
    buttons,
    defaultId: 0,
    cancelId: 0,
  });
  return buttons[response] === panel.quit;
}

/** Returns the handler for a page that keeps failing. It arms the emergency exit or, if that cannot see keys, shows a dialog. */
export function offerWayOut(
  emergencyExit: { arm(): Promise<boolean> },
  ask: () => Promise<boolean>,
  quit: () => void,
): () => void {
  let isAsking = false;
  async function offer(): Promise<void> {
    if ((await emergencyExit.arm()) || isAsking) return;
    isAsking = true;
    if (await ask()) quit();
    isAsking = false;
  }
  return () => void offer();
}
