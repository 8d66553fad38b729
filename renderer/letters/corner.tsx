import { SAVED_LETTERS } from "#app/letters";
import type { Corner } from "../activity/corner";

export const corner: Corner = {
  async summary({ state, loadSaved }) {
    const { found } = await loadSaved(SAVED_LETTERS);
    return state.strings.letters.count(Object.keys(found).length);
  },
};
