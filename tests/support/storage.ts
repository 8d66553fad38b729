import { join } from "node:path";
import { onTestFinished } from "vitest";
import { MediaStore } from "../../main/storage/media-store";
import { PaintingStore } from "../../main/paint/store";
import { flushStorage } from "../../main/storage/storage";
import { ProgressStore } from "../../main/storage/progress-store";
import { SettingsStore } from "../../main/storage/settings-store";

/** Its writes end before the test's folder is removed. */
export function openSettings(...args: ConstructorParameters<typeof SettingsStore>) {
  const settings = new SettingsStore(...args);
  onTestFinished(() => settings.flush().then(() => {}));
  return settings;
}

export function openStorage(folder: string, settings: SettingsStore, convert = async ({ bytes }) => bytes) {
  const storage = {
    settings,
    progress: new ProgressStore(folder),
    paintings: new PaintingStore(folder),
    media: new MediaStore(join(folder, "media"), convert),
  };
  onTestFinished(() => flushStorage(storage));
  return storage;
}
