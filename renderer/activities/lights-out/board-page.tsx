import {
  ArrowRight,
  Dices,
  House as HomeIcon,
  Lightbulb,
  Map as MapIcon,
  Redo2,
  RotateCcw,
  Undo2,
} from "lucide";
import type { JSX } from "preact";
import { useStartingFocus } from "../../ui/focus";
import { PictureButton } from "../../ui/picture-button";
import { FinaleSky } from "./art/finale";
import { Scenery, StreetSign } from "./art/scenery";
import { streetOf, STREETS } from "./art/streets";
import { Presses, ShareCode } from "./captions";
import { House } from "./house";
import type { PageProps } from "./page-props";
import { StarRow } from "./pictures";

export function BoardPage({ view, play, state, goHome }: PageProps): JSX.Element {
  const words = state.strings.puzzle;
  const { level, stars, finale } = view;
  const street = streetOf(view.progress);
  const isWon = stars !== undefined;
  return (
    <div class={`screen puzzle-page in-${street.name}`} ref={useStartingFocus(`${view.shareCode} ${isWon}`)}>
      <Scenery street={street} isStarry={isWon} />
      {finale && <FinaleSky finale={finale} />}
      <div class="tools ways" data-scan="ways">
        {state.canGoHome && (
          <PictureButton label={state.strings.screens.home} icon={HomeIcon} onPress={goHome} />
        )}
        <PictureButton label={words.map} icon={MapIcon} onPress={() => play.openMap()} />
        {level === undefined && (
          <PictureButton label={words.newBoard} icon={Dices} onPress={() => play.newFreeBoard()} />
        )}
      </div>
      <div class="plot">
        <House {...view} street={street} isWon={isWon} words={words} press={(cell) => play.press(cell)} />
      </div>
      <div class="caption">
        {finale ? (
          <h1 class="finale">
            {(finale === "town" ? STREETS : [street]).map((each) => (
              <StreetSign street={each} />
            ))}
            {words.finales[finale]}
          </h1>
        ) : (
          <>
            <h1 class={level ? undefined : "unseen"}>{level ? words.level(level) : words.freePlay}</h1>
            {level === undefined && <ShareCode code={view.shareCode} words={words} />}
            <Presses moves={view.moves} par={view.par} words={words} />
          </>
        )}
        {stars && (
          <div class="prize">
            <StarRow count={stars} label={`${words.won} ${words.stars(stars)}`} />
          </div>
        )}
      </div>
      <div class="tools moves" data-scan="moves">
        <PictureButton
          label={words.undo}
          icon={Undo2}
          isIdle={!view.canUndo}
          keepsFocus
          onPress={() => play.step("undo")}
        />
        {/* After undoing into an earlier win the focus is on Redo, since Next would erase the redo history. */}
        <PictureButton
          label={words.redo}
          icon={Redo2}
          isIdle={!view.canRedo}
          isStart={isWon && view.canRedo}
          keepsFocus
          onPress={() => play.step("redo")}
        />
        <PictureButton
          label={words.restart}
          icon={RotateCcw}
          isIdle={view.moves === 0}
          onPress={() => play.step("restart")}
        />
        {isWon ? (
          <PictureButton key="next" label={words.next} icon={ArrowRight} isMain onPress={() => play.next()} />
        ) : (
          <PictureButton key="hint" label={words.hint} icon={Lightbulb} onPress={() => play.askHint()} />
        )}
      </div>
    </div>
  );
}
