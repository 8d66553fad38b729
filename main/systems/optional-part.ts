import { messageOf } from "../base/errors";

function describe(name: string, error: unknown): string {
  return `Doing without ${name}: ${messageOf(error).split("\n")[0]}`;
}

/** Passes each message on only once, for a fault that would otherwise be logged at every tick. */
export function withoutRepeats(onFault: (message: string) => void): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) onFault(message);
    told.add(message);
  };
}

/** Runs an optional part of the lock. Logs a failure instead of throwing, and returns whether it worked. */
export function tryOptional(name: string, onFault: (message: string) => void, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    onFault(describe(name, error));
    return false;
  }
}

/** Loads the native code of an optional part. Logs a failure, and then resolves to `undefined`. */
export function loadOptional<Module>(
  name: string,
  onFault: (message: string) => void,
  loading: Promise<Module>,
): Promise<Module | undefined> {
  return loading.catch((error: unknown) => {
    onFault(describe(name, error));
    return undefined;
  });
}
