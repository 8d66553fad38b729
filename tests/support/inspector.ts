import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** Runs code inside the app's main process, through Node's inspector. `electron` is in scope there. */
export async function connectToMain(url: string) {
  const socket = new WebSocket(url);
  await new Promise((resolve, reject) => socket.on("open", resolve).on("error", reject));
  const waiting = new Map();
  socket.on("message", (data: Buffer) => {
    const { id, result } = JSON.parse(data.toString());
    waiting.get(id)?.(result);
  });
  onTestFinished(() => socket.terminate());
  return {
    async evaluate(expression: string) {
      const id = waiting.size + 1;
      const scoped = `{ const electron = require("electron"), [window] = electron.BrowserWindow.getAllWindows(); ${expression} }`;
      socket.send(
        JSON.stringify({
          id,
          method: "Runtime.evaluate",
          params: {
            expression: scoped,
            includeCommandLineAPI: true,
            returnByValue: true,
            awaitPromise: true,
          },
        }),
      );
      const { result, exceptionDetails } = await new Promise<{ result; exceptionDetails }>((resolve) =>
        waiting.set(id, resolve),
      );
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
      return result.value;
    },
    /** Node does not exit while an inspector is attached. */
    close: () => socket.terminate(),
  };
}
