import { loadOptional } from "./optional-part";
import type { Probes, System } from "./system";

/** Loads the system's probes in the background. They give empty answers until then, or if loading fails. */
export function openProbes(system: System, onFault: (message: string) => void): Required<Probes> {
  let probes: Probes | undefined;
  void loadOptional("watching keys", onFault, system.loadProbes()).then((loaded) => (probes = loaded));
  return {
    keysDown: () => probes?.keysDown?.() ?? [],
    keysUp: (codes) => probes?.keysUp?.(codes) ?? [],
  };
}
