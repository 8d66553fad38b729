export {
  addPerson,
  applyEdit,
  bringBackPerson,
  findSamePerson,
  mergeFamilies,
  stepOfEdit,
  type FamilyEdit,
} from "./edits";
