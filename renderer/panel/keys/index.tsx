import "./keys.css";
import type { AppState } from "../../app-state";
import { familyOf } from "./page-props";

export { ChildPhotoButton } from "./child-photo";
export { FamilyTab } from "./family-tab";
export { beforeLeaving } from "./leaving";
export { FamilyNotices } from "./news";

/** The panel then opens on the family's tab. */
export function hasUnsavedWork(state: AppState): boolean {
  const { status, progress, hasOffer, news } = familyOf(state);
  return status !== "saved" || progress !== undefined || hasOffer || Boolean(news?.problems.length);
}
