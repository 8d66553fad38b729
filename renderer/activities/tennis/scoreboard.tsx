import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import { callOf, opponentOf, pointsOf, type Call, type Player } from "#app/tennis";
import { classes } from "../../ui/dom";
import type { MatchView } from "./match";
import { Face } from "./pictures";

type Words = Strings["tennis"];

/** A long run of deuces must not outgrow the board, so both players' oldest balls leave together. */
const MOST_BALLS = 6;

function wordsFor(call: Call, words: Words): string {
  switch (call.kind) {
    case "win":
      return words.wins(words.players[call.player]);
    case "advantage":
      return words.advantage(words.players[call.player]);
    case "deuce":
      return words.deuce;
    case "points":
      return words.call(call.a, call.b);
  }
}

export function Scoreboard({
  view: { score, sides },
  words,
}: {
  readonly view: MatchView;
  readonly words: Words;
}): JSX.Element {
  function renderSide(player: Player): JSX.Element {
    const [own, other] = [pointsOf(score, player), pointsOf(score, opponentOf(player))];
    const balls = own - Math.max(0, Math.max(own, other) - MOST_BALLS);
    return (
      <div class="tally" role="img" aria-label={words.points(words.players[player], own)}>
        <Face player={player} isComputer={sides[player].isComputer} />
        <div class="balls">
          {Array.from({ length: Math.max(4, balls) }, (_, index) => (
            <span class={classes("point", { won: index < balls })} />
          ))}
        </div>
      </div>
    );
  }
  const call = callOf(score);
  return (
    <div class="scoreboard">
      {renderSide("A")}
      <h1 class={`call ${call.kind}`} aria-live="polite">
        {wordsFor(call, words)}
      </h1>
      {renderSide("B")}
    </div>
  );
}
