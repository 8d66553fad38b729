import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Messages, Preload } from "#app/bridge";

const UNASKED_ANSWER_MS = 1000;

function listen<Name extends keyof Messages>(
  name: Name,
): (listener: (message: Messages[Name]) => void) => void {
  return (listener) => void ipcRenderer.on(name, (_event, message: Messages[Name]) => listener(message));
}

const preload: Preload = {
  ask: (name, argument) => ipcRenderer.invoke(name, argument),
  onSnapshot: listen("snapshot"),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  onKey: listen("key"),
  answerPings() {
    let answeredAtMs = 0;
    function answer(): void {
      answeredAtMs = performance.now();
      ipcRenderer.send("ping");
    }
    listen("ping")(answer);
    // Chromium serves keys before messages, so under a flood of them a page would seem to have hung.
    addEventListener("keydown", () => performance.now() - answeredAtMs > UNASKED_ANSWER_MS && answer(), true);
    answer();
  },
};

contextBridge.exposeInMainWorld("playpen", preload);
