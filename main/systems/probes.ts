import type { BrowserWindow } from "electron";
import { loadOptional, withoutRepeats, tryOptional } from "./optional-part";
import type { Probes, System } from "./system";

/** Loads the system's probes in the background. They give empty answers until then, or if loading fails. */
export function openProbes(system: System, onFault: (message: string) => void): Required<Probes> {
  const tell = withoutRepeats(onFault);
  let probes: Probes | undefined;
  void loadOptional("watching keys and closing dialogs", tell, system.loadProbes()).then(
    (loaded) => (probes = loaded),
  );
  return {
    keysDown: () => probes?.keysDown?.() ?? [],
    keysUp: (codes) => probes?.keysUp?.(codes) ?? [],
    closeFileDialog: (window: BrowserWindow) =>
      void tryOptional("closing dialogs", tell, () => probes?.closeFileDialog(window)),
  };
}
