import { ArrowLeft, ChevronLeft, ChevronRight, Dices, Hammer, Star } from "lucide";
import type { JSX } from "preact";
import { levelOnMap, levelsOfStreet, starCount, STREET_COUNT } from "#app/lights-out";
import { classes } from "../ui/dom";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { PictureButton } from "../ui/picture-button";
import { Portrait } from "../keys/portrait";
import { Resident } from "./art/resident";
import { Roof, Scenery, StreetSign } from "./art/scenery";
import { residentsOf, streetAt, STREETS } from "./art/streets";
import type { PageProps } from "./page-props";
import { StarRow } from "./pictures";
import { WaitingGames } from "./waiting-games";

/** The road winds back and forth: two rows of six houses on a wide screen, and three of four on a tall one. */
const ROADS = [
  { name: "wide", houses: 6, path: "M-30 43H94C103 43 103 93 94 93H2" },
  { name: "tall", houses: 4, path: "M-30 28H90C102 28 102 61.5 90 61.5H10C-2 61.5-2 95 10 95H130" },
] as const;

function gridAreasOf(index: number): Record<string, string> {
  return Object.fromEntries(
    ROADS.map(({ name, houses }) => {
      const [row, along] = [Math.floor(index / houses), index % houses];
      return [`--${name}`, `${row + 1} / ${row % 2 === 0 ? along + 1 : houses - along}`];
    }),
  );
}

/** Every house is open, so that an adult need not earn the hard ones. In one that was won, they are asleep. */
export function MapPage(props: PageProps & { readonly shown: number; readonly turns: number }): JSX.Element {
  const { view, play, state, shown } = props;
  const { progress } = view;
  const words = state.strings.puzzle;
  const street = streetAt(shown);
  const isAsleep = (index: number): boolean => levelsOfStreet(index).every((level) => progress.stars[level]);

  function renderHouse(level: number, index: number): JSX.Element {
    const stars = progress.stars[level] ?? 0;
    const isHere = level === levelOnMap(progress);
    const [animal] = residentsOf(street, level, 1);
    return (
      <button
        type="button"
        class={classes("level", { here: isHere })}
        style={gridAreasOf(index)}
        aria-label={`${words.level(level)}, ${words.stars(stars)}`}
        aria-current={isHere}
        data-start={isHere || undefined}
        data-scan={`houses ${Math.floor(index / ROADS[0].houses)}`}
        onClick={() => play.openLevel(level)}
      >
        <Roof street={street} />
        <span class="front">
          <span class={classes("pane", { lit: stars === 0 })}>
            {animal && <Resident animal={animal} isAwake={stars === 0} />}
          </span>
        </span>
        <span class="door-sign">
          {level}
          <StarRow count={stars} />
        </span>
      </button>
    );
  }

  return (
    <div class={`screen puzzle-page map in-${street.name}`} ref={useStartingFocus()}>
      <Scenery street={street} isStarry={isAsleep(shown)} />
      <h1 class="unseen">{words.map}</h1>
      <div class="tools ways" data-scan="ways">
        <PictureButton label={words.back} icon={ArrowLeft} onPress={() => play.turnTo({ kind: "board" })} />
        <PictureButton
          label={words.freePlay}
          icon={Dices}
          onPress={() => play.turnTo({ kind: "chooseFreePlay" })}
        />
        <PictureButton label={words.build} icon={Hammer} onPress={() => play.turnTo({ kind: "build" })} />
      </div>
      <div class="plot">
        <WaitingGames {...props} />
        <div class="street">
          {ROADS.map(({ name, path }) => (
            <svg class={`road ${name}`} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <path d={path} />
              <path class="line" d={path} />
            </svg>
          ))}
          {levelsOfStreet(shown).map(renderHouse)}
        </div>
      </div>
      <div class="signs" data-scan="signs">
        {STREETS.map((each, index) => (
          <PictureButton
            label={words.streets[each.name]}
            isChosen={index === shown}
            onPress={() => play.showStreet(() => index)}
          >
            <StreetSign street={each} />
            {isAsleep(index) && <Icon icon={Star} />}
          </PictureButton>
        ))}
      </div>
      <div class="tools moves" data-scan="moves">
        <p class="total" role="img" aria-label={words.stars(starCount(progress))}>
          {state.settings.children.length > 1 && <Portrait child={state.child} />}
          <span>
            <Icon icon={Star} />
            {starCount(progress)}
          </span>
        </p>
        <PictureButton
          label={words.previousStreet}
          icon={ChevronLeft}
          isDimmed={shown === 0}
          onPress={() => play.showStreet((now) => now - 1)}
        />
        <PictureButton
          label={words.nextStreet}
          icon={ChevronRight}
          isDimmed={shown === STREET_COUNT - 1}
          onPress={() => play.showStreet((now) => now + 1)}
        />
      </div>
    </div>
  );
}
