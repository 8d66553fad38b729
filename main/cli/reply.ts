import { writeSync } from "node:fs";
import { codeOf } from "../base/errors";

export interface Reply {
  readonly kind: "reply";
  readonly exitCode: 0 | 2;
  /** For stdout on success, and for stderr otherwise. */
  readonly text: string;
}

const STDOUT = 1;
const STDERR = 2;

/**
 * Writes and exits without returning to the event loop: Electron would go on to open the display,
 * and crash where there is none. A pipe may take the text in parts, or be full for a moment.
 */
export function sendReply({ exitCode, text }: Reply): never {
  let rest = Buffer.from(`${text}\n`);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(writeSync(exitCode === 0 ? STDOUT : STDERR, rest));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") break;
    }
  }
  process.exit(exitCode);
}
