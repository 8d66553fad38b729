import type { Bridge, Preload, RequestName } from "#app/bridge";

/** Any name that the preload script does not have is a request to main. */
export function bridgeTo(preload: Preload): Bridge {
  const ask = (name: RequestName) => (argument: never) => preload.ask(name, argument);
  return new Proxy(
    {},
    { get: (_, name) => (name in preload ? preload[name as keyof Preload] : ask(name as RequestName)) },
  ) as Bridge;
}
