export { type Strings } from "./languages/en";
export { loadBook, loadStrings } from "./load";
export { describeFileError, describeTableProblem } from "./problems";
