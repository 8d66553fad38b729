import { app } from "electron";
import type { System } from "../systems/system";

/** Must run before the app is ready. */
export function configureChromium({ chromiumSwitches }: System): void {
  // A palm on a touch screen must not zoom the page, and media keys are the toy's to answer.
  const disabled = ["HardwareMediaKeyHandling", "MediaSessionService"];
  const switches = { "disable-pinch": "", "disable-features": disabled.join(","), ...chromiumSwitches };
  for (const [name, value] of Object.entries(switches)) app.commandLine.appendSwitch(name, value);
}
