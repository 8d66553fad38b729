import { app } from "electron";

/** Must run before the app is ready. */
export function configureChromium(): void {
  const { commandLine } = app;
  // A palm on a touch screen must not zoom the page, and media keys are the toy's to answer.
  commandLine.appendSwitch("disable-pinch");
  const disabled = ["HardwareMediaKeyHandling", "MediaSessionService"];
  if (process.platform === "linux") {
    commandLine.appendSwitch("enable-speech-dispatcher");
    // Linux sandboxes neither service, so processes of their own would only cost memory and time.
    commandLine.appendSwitch("enable-features", "NetworkServiceInProcess2");
    disabled.push("AudioServiceOutOfProcess");
  }
  commandLine.appendSwitch("disable-features", disabled.join(","));
}
