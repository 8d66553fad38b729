import type { Notice } from "#app/bridge";
import {
  copiesIn,
  copiesOf,
  idOfRemoved,
  isExpired,
  MAX_CHILDREN,
  newChild,
  type Removed,
} from "#app/settings";
import type { MediaStore } from "./media-store";
import type { ProgressStore } from "./progress-store";
import { childIdSchema } from "./settings-schema";
import type { SettingsStore } from "./settings-store";

/** Files that belong to each child, and that main need not understand in order to keep them. */
interface ChildrenFiles {
  readonly childIds: readonly string[];
  readonly notices: readonly Notice[];
  erase(childId: string): void;
  flush(): Promise<unknown>;
}

/** Everything that a family has made. */
export interface Storage {
  readonly settings: SettingsStore;
  readonly progress: ProgressStore;
  readonly paintings: ChildrenFiles;
  readonly media: MediaStore;
}

export function noticesOf({ settings, progress, paintings, media }: Storage): Notice[] {
  return [settings, progress, paintings, media].flatMap(({ notices }) => notices);
}

export async function flushStorage({ settings, progress, paintings, media }: Storage): Promise<void> {
  await Promise.all([media.keep([]), settings.flush(), progress.flush(), paintings.flush()]);
}

/**
 * The only way in which a photo, a voice or a child's work is ever deleted. A file that is damaged, or cannot be
 * written, may not name all who share them, so nothing is deleted on its word.
 */
export async function deleteRemoved(
  { settings, progress, paintings, media }: Storage,
  isDoomed: (entry: Removed) => boolean,
): Promise<void> {
  if (!settings.removed.some(isDoomed) || !(await settings.flush()) || settings.hasUnreadParts) return;
  const doomed = settings.removed.filter(isDoomed);
  const ids = new Set(doomed.map(idOfRemoved));
  const left = settings.removed.filter((entry) => !ids.has(idOfRemoved(entry)));
  // Undo could otherwise lead back to somebody whose files are gone.
  settings.clearHistory();
  settings.setRemoved(left);
  const childIn = (entry: Removed): string[] => ("child" in entry ? [entry.child.id] : []);
  const keptChildren = [...settings.saved.children.map(({ id }) => id), ...left.flatMap(childIn)];
  for (const id of doomed.flatMap(childIn).filter((each) => !keptChildren.includes(each))) {
    progress.erase(id);
    paintings.erase(id);
  }
  const keptCopies = [...copiesIn(settings.saved), ...copiesIn(settings.current), ...left.flatMap(copiesOf)];
  await media.remove(doomed.flatMap(copiesOf).filter((name) => !keptCopies.includes(name)));
}

export function deleteExpired(storage: Storage, nowMs: number): Promise<void> {
  return deleteRemoved(storage, (entry) => isExpired(entry, nowMs));
}

/** After the settings were lost, gives the paintings and progress on the disk a child again, and each photo a person. */
export async function recoverOwners({ settings, progress, paintings, media }: Storage): Promise<void> {
  if (!settings.mayHaveLostOwners) return;
  const onDisk = await media.list();
  const { saved, removed } = settings;
  const knownIds = [
    ...saved.children,
    ...removed.flatMap((entry) => ("child" in entry ? [entry.child] : [])),
  ].map(({ id }) => id);
  const knownCopies = [...copiesIn(saved), ...removed.flatMap(copiesOf)];
  const ids = [...new Set([...progress.childIds, ...paintings.childIds])].filter(
    (id) => childIdSchema.safeParse(id).success && !knownIds.includes(id),
  );
  const people = onDisk
    .filter((name) => !knownCopies.includes(name))
    .map((name) => ({ id: name, [name.endsWith(".wav") ? "sound" : "picture"]: name }));
  if (ids.length + people.length === 0) return;

  const children = ids.reduce((all, id) => [...all, newChild(id, all)], saved.children);
  settings.change({
    name: { what: "bringBack" },
    patch: () => ({
      children: children.slice(0, MAX_CHILDREN),
      ...(!settings.hasUnsavedTable && { people: [...saved.people, ...people] }),
    }),
  });
  const beyondLimit = children.slice(MAX_CHILDREN).map((child) => ({ child }));
  const behindTable = settings.hasUnsavedTable ? people.map((person) => ({ person })) : [];
  settings.setRemoved([
    ...[...beyondLimit, ...behindTable].map((owner) => ({ ...owner, atMs: Date.now() })),
    ...settings.removed,
  ]);
  settings.clearHistory();
  settings.reportRecovery();
}
