export { lettersToFind } from "./retired";
