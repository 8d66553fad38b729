import "./toy.css";
import type { Activity } from "../../activity";
import { Tile } from "./pictures";
import { mountToy } from "./toy";

export const activity: Activity = {
  title: (strings) => strings.screens.toy,
  Tile,
  wayHome: "heldHouse",
  mount: mountToy,
};
