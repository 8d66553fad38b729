import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { familyMemberSchema, keyRowsSchema } from "../storage/settings-schema";
import type { SettingsStore } from "../storage/settings-store";
import { VersionedFile } from "../storage/versioned-file";

const draftSchema = z.object({ keys: keyRowsSchema, people: z.array(familyMemberSchema) });

/**
 * Earlier releases kept unsaved changes to the family's photos in `family-draft.json`. They are saved now, as one
 * step, so whoever the draft lacks can be brought back. The file is then kept under another name.
 */
export async function takeInDraft(folder: string, settings: SettingsStore): Promise<void> {
  const path = join(folder, "family-draft.json");
  // The table of `--key-table` would be mixed up with it, so the draft then waits for the next run.
  if (!existsSync(path) || settings.hasUnsavedTable) return;
  const draft = draftSchema.safeParse(new VersionedFile(path, []).load().draft).data;
  if (draft) {
    // The draft's ids are places on keys, which in the settings may be somebody else's.
    const people = draft.people.map((person) => ({ ...person, id: `draft-${person.id}` }));
    settings.change({ name: { what: "photos" }, patch: () => ({ ownKeys: draft.keys, people }) });
  }
  if (await settings.flush()) await rename(path, `${path}.v1`).catch(() => undefined);
}
