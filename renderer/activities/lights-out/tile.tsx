export { Tile } from "./pictures";
