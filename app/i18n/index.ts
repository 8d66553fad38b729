export { type Strings } from "./en";
export { loadBook, loadStrings } from "./load";
export { describeFileError, describeTableProblem } from "./problems";
