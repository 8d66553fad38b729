export {
  draftOf,
  editDraft,
  mergeDrafts,
  rowsOf,
  type Draft,
  type DraftEdit,
  type DraftPerson,
} from "./draft";
