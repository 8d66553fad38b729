import { once } from "node:events";
import { app } from "electron";

const PATIENCE_MS = 1000;

/**
 * Chromium's audio service connects to PulseAudio once, and stays silent for good if that restarts. So its process is
 * ended, and Chromium starts another when the page next asks for sound.
 */
export async function restartAudio(): Promise<void> {
  const service = app.getAppMetrics().find(({ serviceName }) => serviceName === "audio.mojom.AudioService");
  if (!service) return;
  try {
    process.kill(service.pid, "SIGKILL");
    await once(app, "child-process-gone", { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    // The process has already ended.
  }
}
