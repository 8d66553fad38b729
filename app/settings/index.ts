export { activitiesFor, AGES, type Age } from "./ages";
export {
  childrenAfter,
  FACES,
  firstScreen,
  gentlestSettings,
  mayShow,
  newChild,
  playingChild,
  settingsBeforeChoice,
  settingsFor,
  switchUseOn,
  type ChildChange,
} from "./children";
export { familyOfTable, peopleAt, rowsOf, type FamilyKeys, type FamilyMember } from "./family-keys";
export {
  latestStep,
  presentOf,
  record,
  redo,
  rewind,
  startHistory,
  undo,
  type Change,
  type History,
  type StepName,
} from "./history";
export { copiesIn, copiesOf, idOfRemoved, isExpired, KEPT_DAYS, removedAfter, type Removed } from "./removed";
export {
  CALM_CHOICES,
  DEFAULT_SETTINGS,
  defaultSettings,
  FIRST_CHILD,
  MAX_CHILDREN,
  MAX_TIMER_MINUTES,
  MIN_TIMER_MINUTES,
  ownKeysInUse,
  type Child,
  type ChildSettings,
  type Settings,
} from "./settings";
