import type { World } from "../../world";
import type { Play, View } from "./play";

export interface PageProps {
  readonly view: View;
  readonly play: Play;
  readonly world: World;
  readonly goHome: () => void;
}
