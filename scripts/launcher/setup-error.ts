/** Something that the person at the terminal can mend; the message says how. */
export class SetupError extends Error {}

export function exitWithError(error: unknown): never {
  console.error(error instanceof SetupError ? `playpen: ${error.message}` : error);
  process.exit(1);
}

/** Runs a script, and shows a `SetupError` as its message alone. */
export async function explainSetupErrors(script: () => void | Promise<void>): Promise<void> {
  try {
    await script();
  } catch (error) {
    exitWithError(error);
  }
}
