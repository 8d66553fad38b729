import type { BrowserWindow } from "electron";
import { loadLayer, onceEach, tryLayer } from "./optional-layer";
import type { Probes, System } from "./system";

/** The system's probes, which answer with nothing until they have loaded, and where they cannot be had. */
export function openProbes(system: System, onFault: (message: string) => void): Required<Probes> {
  const tell = onceEach(onFault);
  let probes: Probes | undefined;
  void loadLayer("watching keys and closing dialogs", tell, system.loadProbes()).then(
    (loaded) => (probes = loaded),
  );
  return {
    keysDown: () => probes?.keysDown?.() ?? [],
    keysUp: (codes) => probes?.keysUp?.(codes) ?? [],
    closeFileDialog: (window: BrowserWindow) =>
      void tryLayer("closing dialogs", tell, () => probes?.closeFileDialog(window)),
  };
}
