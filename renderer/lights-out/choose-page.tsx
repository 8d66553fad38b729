import {
  ArrowLeft,
  Hammer,
  Minus,
  MoveHorizontal,
  MoveVertical,
  Play as PlayIcon,
  Plus,
  Puzzle,
} from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { DIFFICULTIES, GridManager, MAX_PLAYED_SIDE, MIN_FREE_PLAY_SIDE, RULES } from "#app/lights-out";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { PictureButton } from "../ui/picture-button";
import { Scenery } from "./art/scenery";
import { streetOf } from "./art/streets";
import type { PageProps } from "./page-props";
import { RuleHouse, TinyHouse } from "./tiny-house";
import type { HouseChoice } from "./view";

interface Props extends PageProps {
  readonly title: string;
  readonly choice: HouseChoice;
  /** The choice on the screen may lag, so a change is a function of the current choice. */
  readonly choose: (change: (choice: HouseChoice) => Partial<HouseChoice>) => void;
  readonly goBack: () => void;
  readonly mainButton: JSX.Element;
  /** More choices, under the rules. */
  readonly children?: ComponentChildren;
}

function ChoosePage({
  view,
  state,
  title,
  choice,
  choose,
  goBack,
  mainButton,
  children,
}: Props): JSX.Element {
  const words = state.strings.puzzle;
  const street = streetOf(view.progress);
  const resize = (side: "rows" | "columns", by: number): void =>
    choose((now) => ({ [side]: Math.min(MAX_PLAYED_SIDE, Math.max(MIN_FREE_PLAY_SIDE, now[side] + by)) }));
  return (
    <div class={`screen puzzle-page in-${street.name}`} ref={useStartingFocus()}>
      <Scenery street={street} isStarry={false} />
      <div class="tools ways" data-scan="ways">
        <PictureButton label={words.back} icon={ArrowLeft} onPress={goBack} />
      </div>
      <div class="plot free-play">
        <TinyHouse grid={new GridManager().createGrid(choice.rows, choice.columns)} />
        <div class="choices">
          {(["rows", "columns"] as const).map((side) => (
            <div role="group" aria-label={words[side]} data-scan={side}>
              <PictureButton
                label={`${words[side]}: ${words.fewer}`}
                icon={Minus}
                isDimmed={choice[side] <= MIN_FREE_PLAY_SIDE}
                onPress={() => resize(side, -1)}
              />
              <output>
                <Icon icon={side === "rows" ? MoveVertical : MoveHorizontal} />
                {choice[side]}
              </output>
              <PictureButton
                label={`${words[side]}: ${words.more}`}
                icon={Plus}
                isDimmed={choice[side] >= MAX_PLAYED_SIDE}
                onPress={() => resize(side, 1)}
              />
            </div>
          ))}
          <div role="group" class="rules" aria-label={words.rule} data-scan="rule">
            {RULES.map((rule) => (
              <PictureButton
                label={words.rules[rule]}
                isChosen={rule === choice.rule}
                onPress={() => choose(() => ({ rule }))}
              >
                <RuleHouse rule={rule} />
              </PictureButton>
            ))}
          </div>
          {children}
        </div>
      </div>
      <div class="caption">
        <h1>{title}</h1>
        <p>{words.rules[choice.rule]}</p>
        {view.page.kind === "chooseFreePlay" && (
          <p>{words.difficulties[view.progress.freePlay.difficulty]}</p>
        )}
      </div>
      <div class="tools moves">{mainButton}</div>
    </div>
  );
}

export function ChooseFreePlayPage(props: PageProps): JSX.Element {
  const { view, play, state } = props;
  const words = state.strings.puzzle;
  const choice = view.progress.freePlay;
  return (
    <ChoosePage
      {...props}
      title={words.freePlay}
      choice={choice}
      choose={(change) => play.chooseFreePlay(change)}
      goBack={() => play.openMap()}
      mainButton={<PictureButton label={words.play} icon={PlayIcon} isMain onPress={() => play.rollDice()} />}
    >
      <div role="group" class="difficulties" aria-label={words.difficulty} data-scan="difficulty">
        {DIFFICULTIES.map((difficulty, rank) => (
          <PictureButton
            label={words.difficulties[difficulty]}
            isChosen={difficulty === choice.difficulty}
            onPress={() => play.chooseFreePlay(() => ({ difficulty }))}
          >
            {Array.from({ length: rank + 1 }, () => (
              <Icon icon={Puzzle} />
            ))}
          </PictureButton>
        ))}
      </div>
    </ChoosePage>
  );
}

export function ChooseDraftPage(props: PageProps & { readonly choice: HouseChoice }): JSX.Element {
  const { play, builder, state } = props;
  const words = state.strings.puzzle;
  return (
    <ChoosePage
      {...props}
      title={words.build}
      choose={(change) => builder.choose(change)}
      goBack={() => play.turnTo({ kind: "build" })}
      mainButton={
        <PictureButton label={words.build} icon={Hammer} isMain onPress={() => builder.confirmChoice()} />
      }
    />
  );
}
