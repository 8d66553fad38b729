import { Eraser, Gift, Hammer, Map as MapIcon, Scaling, Undo2 } from "lucide";
import type { JSX } from "preact";
import { draftOf, reachOf, ruleOf } from "#app/lights-out";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { PictureButton } from "../ui/picture-button";
import { Scenery } from "./art/scenery";
import { streetOf } from "./art/streets";
import { House } from "./house";
import type { PageProps } from "./page-props";

/** The game backwards: presses wake a sleeping house, for somebody else to put to bed. */
export function BuildPage({ view: { progress }, play, builder, state }: PageProps): JSX.Element {
  const words = state.strings.puzzle;
  const street = streetOf(progress);
  const draft = draftOf(progress);
  const isDark = !draft.grid.flat().includes(true);
  return (
    <div class={`screen puzzle-page building in-${street.name}`} ref={useStartingFocus()}>
      <Scenery street={street} isStarry={false} />
      <div class="tools ways" data-scan="ways">
        <PictureButton label={words.map} icon={MapIcon} onPress={() => play.openMap()} />
        <PictureButton label={words.chooseHouse} icon={Scaling} onPress={() => builder.openChoices()} />
      </div>
      <div class="plot">
        <House
          street={street}
          grid={draft.grid}
          rule={ruleOf(draft.strategy)}
          reach={reachOf(draft)}
          words={words}
          press={(cell) => builder.press(cell)}
        />
      </div>
      <div class="caption">
        <h1>
          <Icon icon={Hammer} />
          {words.build}
        </h1>
      </div>
      <div class="tools moves" data-scan="moves">
        <PictureButton
          label={words.undo}
          icon={Undo2}
          isDimmed={!progress.earlierDrafts?.length}
          keepsFocus
          onPress={() => builder.undo()}
        />
        <PictureButton
          label={words.restart}
          icon={Eraser}
          isDimmed={isDark}
          onPress={() => builder.erase()}
        />
        <PictureButton
          label={words.handOver}
          icon={Gift}
          isMain
          isDimmed={isDark}
          onPress={() => builder.wrap()}
        />
      </div>
    </div>
  );
}
