import type { KeyCapture, PanelServices } from "./services";

/** Gives every key to `handler` until `signal` aborts, unless another has taken them since. */
export function captureKeys({ capture }: PanelServices, handler: KeyCapture, signal: AbortSignal): void {
  capture.set(handler);
  signal.addEventListener("abort", () => {
    if (capture.value === handler) capture.set(undefined);
  });
}
