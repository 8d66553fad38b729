import "./waiting-games.css";
import { Ellipsis } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GameEngine, unfinishedGames, type FreeGame } from "#app/lights-out";
import { PictureButton } from "../ui/picture-button";
import { Portrait } from "../keys/portrait";
import { childWithId, nameOf } from "./children";
import type { PageProps } from "./page-props";
import { Parcel } from "./pictures";
import { TinyHouse } from "./tiny-house";

/** As many as fit across the narrowest screen, beside the button for more. */
const SHOWN_AT_ONCE = 5;

function Balloon({ waiting, play, state }: PageProps & { readonly waiting: FreeGame }): JSX.Element {
  const words = state.strings.puzzle;
  const grid = useMemo(() => GameEngine.restore(waiting.game).grid, [waiting.game]);
  const giver = childWithId(state, waiting.giverId);
  const what = waiting.isWrapped ? words.gift : words.resume;
  return (
    <button
      type="button"
      class="waiting-game"
      aria-label={giver ? words.madeBy(what, nameOf(state, giver)) : what}
      data-start={waiting.isWrapped || undefined}
      onClick={() => play.resume(waiting)}
    >
      <span class="balloon">{giver && <Portrait child={giver} />}</span>
      {waiting.isWrapped ? <Parcel /> : <TinyHouse grid={grid} />}
    </button>
  );
}

/** Gifts and unfinished free games hang from balloons over the map. A gift's balloon has the giver's face. */
export function WaitingGames(props: PageProps & { readonly turns: number }): JSX.Element {
  const { view, play, state, turns } = props;
  const games = unfinishedGames(view.progress);
  const first = (turns % Math.ceil(games.length / SHOWN_AT_ONCE)) * SHOWN_AT_ONCE;
  return (
    <div class="waiting-games" data-scan="waiting">
      {games.slice(first, first + SHOWN_AT_ONCE).map((waiting) => (
        <Balloon {...props} waiting={waiting} />
      ))}
      {games.length > SHOWN_AT_ONCE && (
        <PictureButton
          key="more"
          label={state.strings.puzzle.moreHouses}
          icon={Ellipsis}
          onPress={() => play.showMoreWaiting()}
        />
      )}
    </div>
  );
}
