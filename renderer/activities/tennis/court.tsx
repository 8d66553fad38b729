import { Crown } from "lucide";
import type { JSX } from "preact";
import { isNewBest, PLAYERS, winnerOf } from "#app/tennis";
import type { ActivityContext } from "../../activity";
import { classes } from "../../ui/dom";
import { Icon } from "../../ui/icon";
import { Lobby } from "./lobby";
import type { Match } from "./match";
import { Figure, Racket, Sky } from "./pictures";
import { Scoreboard } from "./scoreboard";

const CONFETTI = Array.from({ length: 16 }, (_, index) => ({
  "--turn": `${index * 22.5}deg`,
  background: `hsl(${index * 67} 85% 60%)`,
}));

export function Court({
  match,
  context,
}: {
  readonly match: Match;
  readonly context: ActivityContext;
}): JSX.Element {
  const { game, phase } = match.view.value;
  const state = context.state.value;
  // Together, a new best crowns them both.
  const winners = PLAYERS.filter(
    (player) => game.isOver && (player === winnerOf(game.score) || isNewBest(game)),
  );
  return (
    <div class={`screen tennis ${phase}`} data-no-ring={phase !== "ready" || undefined}>
      <Sky />
      <div class="court" aria-hidden="true">
        <svg class="ground" viewBox="0 0 100 40" preserveAspectRatio="none">
          <path d="M0 6Q15-2 34 5q18 5 34-1t32 2v34H0" fill="#8fd19a" />
          <path d="M0 11h100v29H0" fill="#5cb874" />
          <path class="clay" d="M13 15h74l11 21H2z" />
          <path class="lines" d="M50 15v21M31 15l-5 21M69 15l5 21M28.5 25.5h43" />
        </svg>
        <div class="net" />
        {PLAYERS.map((player) => (
          <div class={`player ${player.toLowerCase()}`}>
            <div class="cue" />
            <div class={classes("body", { winner: winners.includes(player) })}>
              <Figure player={player} isComputer={game.sides[player].isComputer} />
              <div class="racket">
                <svg viewBox="0 0 30 60">
                  <Racket />
                </svg>
              </div>
              {winners.includes(player) && (
                <div class="crown">
                  <Icon icon={Crown} />
                  {CONFETTI.map((style) => (
                    <i style={style} />
                  ))}
                </div>
              )}
            </div>
          </div>
        ))}
        <div class="ball-shadow" />
        <div class="ball" />
      </div>
      <Scoreboard game={game} words={state.strings.tennis} />
      {phase === "ready" && <Lobby match={match} game={game} state={state} />}
    </div>
  );
}
