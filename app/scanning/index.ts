export { filterSwitches, NO_SWITCH_DOWN, type SwitchFilter } from "./presses";
export {
  startScan,
  stepScan,
  switchEventOf,
  type Groups,
  type Scan,
  type ScanEvent,
  type ScanStep,
} from "./scan";
