import "./corner.css";
import type { JSX } from "preact";
import { starCount } from "#app/lights-out";
import type { Corner, CornerProps } from "../activity/corner";
import { PasteBoard } from "./paste-board";
import { SAVED_PUZZLE } from "./saved";
import { ShareCodes } from "./share-codes";

function PuzzlePage(props: CornerProps): JSX.Element {
  return (
    <>
      <PasteBoard {...props} />
      <ShareCodes {...props} />
    </>
  );
}

export const corner: Corner = {
  summary: async ({ state, loadSaved }) =>
    state.strings.puzzle.stars(starCount(await loadSaved(SAVED_PUZZLE))),
  page: { label: ({ strings }) => strings.puzzleTab.title, View: PuzzlePage },
};
