import { join } from "node:path";
import { speaksSystemLanguage } from "#app/base";
import { defaultSettings } from "#app/settings";
import type { Launch } from "./cli/plan";
import { takeInDraft } from "./family/released-draft";
import { PaintingStore } from "./paint/store";
import { MediaStore, type Converter } from "./storage/media-store";
import { ProgressStore } from "./storage/progress-store";
import { SettingsStore } from "./storage/settings-store";
import { deleteExpired, recoverOwners, type Storage } from "./storage/storage";

/** Reads the data folder, and brings whatever an older release or a crash left in it up to date. */
export async function openStorage(
  folder: string,
  { overrides }: Launch,
  systemLanguages: readonly string[],
  converter: Converter,
): Promise<Storage & { readonly paintings: PaintingStore }> {
  const isSpoken = speaksSystemLanguage(systemLanguages);
  const storage = {
    settings: new SettingsStore(folder, overrides, (chosen) => defaultSettings(chosen, isSpoken)),
    progress: new ProgressStore(folder),
    paintings: new PaintingStore(folder),
    media: new MediaStore(join(folder, "media"), converter),
  };
  await takeInDraft(folder, storage.settings);
  await recoverOwners(storage);
  void deleteExpired(storage, Date.now());
  return storage;
}
