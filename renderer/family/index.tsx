import "./family.css";
import type { FamilyState } from "#app/bridge";

export { ChildPhotoButton } from "./child-photo";
export { FamilyTab } from "./family-tab";
export { useIncomingFiles } from "./incoming-files";
export { FamilyNotices } from "./news";
export { usualKeys } from "./page-props";

/** The panel then opens on the family's tab. */
export function needsParent({ progress, offer, news }: FamilyState): boolean {
  return progress !== undefined || offer?.from === "file" || news.some(({ kind }) => kind === "badFiles");
}
