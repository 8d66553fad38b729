import { app } from "electron";
import type { System } from "../systems/system";

/** Must run before the app is ready. */
export function configureChromium({ chromiumSwitches }: System): void {
  const disabled = [
    // Media keys are the toy's to answer.
    "HardwareMediaKeyHandling",
    "MediaSessionService",
    // After a key, Chromium puts off all loading until the next frame. Under a mash, photos and voices would never come.
    "DeferRendererTasksAfterInput",
  ];
  // A palm on a touch screen must not zoom the page.
  const switches = { "disable-pinch": "", "disable-features": disabled.join(","), ...chromiumSwitches };
  for (const [name, value] of Object.entries(switches)) app.commandLine.appendSwitch(name, value);
}
