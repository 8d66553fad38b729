import type { AppState } from "../state/app-state";
import type { Builder } from "./builder";
import type { Play } from "./play";
import type { View } from "./view";

export interface PageProps {
  readonly view: View;
  readonly play: Play;
  readonly builder: Builder;
  readonly state: AppState;
}
