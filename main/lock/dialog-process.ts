/*
 * Electron cannot close a file dialog, and under GNOME and KDE the dialog belongs to the desktop's portal. So a second
 * copy of our executable shows it, and ending that process closes it on every system.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { app, dialog, Menu, type OpenDialogOptions, type SaveDialogOptions } from "electron";

export type FileDialog =
  | { readonly kind: "open"; readonly options: OpenDialogOptions }
  | { readonly kind: "save"; readonly options: SaveDialogOptions };

const VARIABLE = "PLAYPEN_FILE_DIALOG";
const WAKE_MS = 30;
/** The switches without which the second copy might not start, or would open on another display server. */
const INHERITED_SWITCH = /^--(no-sandbox|ozone-platform|gtk-version)/;

/** Gives the chosen paths: none if the parent cancels, or if `close` aborts. Rejects if the process fails. */
export async function showInOwnProcess(request: FileDialog, close: AbortSignal): Promise<string[]> {
  const args = [
    ...(process.defaultApp ? [app.getAppPath()] : []),
    ...process.argv.filter((arg) => INHERITED_SWITCH.test(arg)),
    `--user-data-dir=${join(app.getPath("userData"), "dialog")}`,
    "--disable-gpu",
  ];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, [VARIABLE]: JSON.stringify(request) },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    signal: close,
    killSignal: "SIGKILL",
  });
  const failure = once(child, "exit").then(([code, signal]) => {
    throw new Error(`The dialog's process ended with ${String(code ?? signal)}`);
  });
  try {
    const [paths] = (await Promise.race([once(child, "message"), failure])) as [string[]];
    return paths;
  } catch (error) {
    if (close.aborted) return [];
    throw error;
  } finally {
    child.kill("SIGKILL");
  }
}

/** The dialog that this process was started to show, if it was. */
export function requestedDialog(): FileDialog | undefined {
  const text = process.env[VARIABLE];
  return text ? (JSON.parse(text) as FileDialog) : undefined;
}

/** All that the second copy does. It ends with main, since their channel then closes. */
export async function answerDialog({ kind, options }: FileDialog): Promise<void> {
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  Menu.setApplicationMenu(null);
  app.on("session-created", (session) => session.setSpellCheckerLanguages([]));
  await app.whenReady();
  // Electron resolves the dialog's promise only when JavaScript next runs, and nothing else runs in this process.
  setInterval(() => undefined, WAKE_MS);
  app.focus({ steal: true });
  const paths =
    kind === "open"
      ? (await dialog.showOpenDialog(options)).filePaths
      : [(await dialog.showSaveDialog(options)).filePath].filter(Boolean);
  process.send?.(paths);
}
