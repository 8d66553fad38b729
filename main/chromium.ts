import { app } from "electron";

/** Must run before the app is ready. */
export function configureChromium(): void {
  const { commandLine } = app;
  // A palm on a touch screen must not zoom the page, and media keys are the toy's to answer.
  commandLine.appendSwitch("disable-pinch");
  commandLine.appendSwitch("disable-features", "HardwareMediaKeyHandling,MediaSessionService");
  if (process.platform !== "linux") return;
  commandLine.appendSwitch("enable-speech-dispatcher");
}
