import { app } from "electron";

/** Has Playpen start again, with the same arguments, once this process has ended. */
export function restartAfterExit(): void {
  // The launcher ends with this process, and an AppImage's files go with it.
  delete process.env.PLAYPEN_LAUNCHER_PID;
  app.relaunch({ execPath: process.env.APPIMAGE ?? process.execPath, args: process.argv.slice(1) });
}
