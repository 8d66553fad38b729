import { spawn } from "node:child_process";

/** Each shell waits for a line, and runs the command if its input closes without one. */
function waitingShell(command: readonly string[]): [program: string, args: string[]] {
  return process.platform === "win32"
    ? ["cmd.exe", ["/d", "/c", "set", "/p", "line=", "||", ...command]]
    : ["/bin/sh", ["-c", 'read -r line || exec "$@"', "playpen-after-exit", ...command]];
}

/** Has a small detached shell run `command` when this process ends, however it ends. Returns a function that cancels. */
export function runAfterExit(command: readonly string[], onFault: (message: string) => void): () => void {
  const shell = spawn(...waitingShell(command), {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  for (const part of [shell, shell.stdin])
    part.on("error", (error: Error) => onFault(`Nothing will run ${command[0]}: ${error.message}`));
  return () => void shell.stdin.end("cancel\n");
}
