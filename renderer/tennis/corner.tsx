import type { Corner } from "../activity/corner";
import { SAVED_TENNIS } from "./saved";

export const corner: Corner = {
  summary: async ({ state, loadSaved }) =>
    state.strings.tennis.bestRally((await loadSaved(SAVED_TENNIS)).best),
};
