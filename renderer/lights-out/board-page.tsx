import { ArrowRight, Dices, Lightbulb, Map as MapIcon, Redo2, RotateCcw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { classes } from "../ui/dom";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Portrait } from "../keys/portrait";
import { FinaleSky } from "./art/finale";
import { Scenery, StreetSign } from "./art/scenery";
import { streetOf, STREETS } from "./art/streets";
import { childWithId } from "./children";
import { House } from "./house";
import type { PageProps } from "./page-props";
import { StarRow } from "./pictures";
import { Presses } from "./presses";

export function BoardPage({ view, play, state }: PageProps): JSX.Element {
  const words = state.strings.puzzle;
  const { level, stars, finale } = view;
  const street = streetOf(view.progress);
  const giver = childWithId(state, view.giverId);
  const isWon = stars !== undefined;
  return (
    <div class={`screen puzzle-page in-${street.name}`} ref={useStartingFocus(`${view.shareCode} ${isWon}`)}>
      <Scenery street={street} isStarry={isWon} />
      <div class="tools ways" data-scan="ways">
        <PictureButton label={words.map} icon={MapIcon} onPress={() => play.openMap()} />
        {level === undefined && (
          <PictureButton label={words.newBoard} icon={Dices} onPress={() => play.rollDice()} />
        )}
      </div>
      <div class="plot">
        {finale && <FinaleSky finale={finale} />}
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
            {giver && <Portrait child={giver} />}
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
          isDimmed={!view.canUndo}
          keepsFocus
          onPress={() => play.step("undo")}
        />
        <PictureButton
          label={words.redo}
          icon={Redo2}
          isDimmed={!view.canRedo}
          keepsFocus
          onPress={() => play.step("redo")}
        />
        <PictureButton
          label={words.restart}
          icon={RotateCcw}
          isDimmed={view.moves === 0}
          onPress={() => play.step("restart")}
        />
        <div class={classes("bulb", { glowing: view.isStuck })}>
          <PictureButton
            label={words.hint}
            icon={Lightbulb}
            isDimmed={isWon}
            onPress={() => play.askHint()}
          />
        </div>
        {/* Next has its own place, and takes the focus at the win, so that an extra press lands on it while it is still disabled. */}
        <div class="next-place" aria-busy={view.isWinFresh}>
          {isWon && <PictureButton label={words.next} icon={ArrowRight} isMain onPress={() => play.next()} />}
        </div>
      </div>
    </div>
  );
}
