import { Play, RotateCcw, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { castOf, isNewBest, peopleOf, PLAYERS, winnerOf } from "#app/tennis";
import type { ActivityContext } from "../activity/activity";
import type { AppState } from "../state/app-state";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Choices } from "./choices";
import { Figure } from "./figure";
import { namesOf } from "./looks";
import type { Match } from "./match";
import { Crowd, Ground, Net, Sky } from "./scenery";
import { Scoreboard } from "./scoreboard";

interface ReadyProps {
  readonly match: Match;
  readonly isAgain: boolean;
  readonly words: AppState["strings"]["tennis"];
}

function Ready({ match, isAgain, words }: ReadyProps): JSX.Element {
  return (
    <div class="screen tennis-ready" ref={useStartingFocus()}>
      <PictureButton
        label={isAgain ? words.playAgain : words.play}
        icon={isAgain ? RotateCcw : Play}
        isMain
        onPress={() => match.start()}
      />
      <PictureButton
        label={words.choices}
        icon={SlidersHorizontal}
        onPress={() => match.showChoices("first")}
      />
    </div>
  );
}

interface Props {
  readonly match: Match;
  readonly context: ActivityContext;
}

export function Court({ match, context }: Props): JSX.Element {
  const { game, phase, choices, sides, standIn, partnerId } = match.view.value;
  const state = context.state.value;
  const words = state.strings.tennis;
  const family = { child: state.child, children: state.settings.children };
  const cast = castOf(sides, partnerId, family, standIn);
  // Together, a new best crowns them both.
  const winners = PLAYERS.filter(
    (player) => game.isOver && (player === winnerOf(game.score) || isNewBest(game)),
  );
  // A switch swings during a game. If only computers play, it keeps its ring, which leads home.
  const isSwinging = phase !== "ready" && peopleOf(sides).length > 0;
  return (
    <div class="screen tennis" data-phase={phase} data-no-ring={isSwinging || undefined}>
      <div class="court" aria-hidden="true">
        <Sky />
        <Ground />
        <Crowd />
        <Net />
        <div class="ball-shadow" />
        {PLAYERS.map((player) => (
          <Figure player={player} character={cast[player]} isWinner={winners.includes(player)} />
        ))}
        <div class="ball" />
      </div>
      <Scoreboard game={game} cast={cast} names={namesOf(cast, state)} words={words} />
      {phase === "ready" && !choices && <Ready match={match} isAgain={game.isOver} words={words} />}
      {choices && (
        <Choices page={choices} match={match} game={game} cast={cast} family={family} state={state} />
      )}
    </div>
  );
}
