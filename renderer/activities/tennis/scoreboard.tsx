import { Star, Trophy } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import {
  bestOf,
  callOf,
  isNewBest,
  opponentOf,
  pointsOf,
  type Call,
  type Game,
  type Player,
} from "#app/tennis";
import { classes } from "../../ui/dom";
import { Icon } from "../../ui/icon";
import { Face } from "./pictures";

type Words = Strings["tennis"];

interface Props {
  readonly game: Game;
  readonly words: Words;
}

/** A long run of deuces must not outgrow the board, so the oldest balls leave it. */
const MOST_BALLS = 6;
/** Before there is a best to run to, the track is this many returns long. */
const SHORTEST_TRACK = 5;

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

/** A race to the cup: each player's empty places are the points that they still need. */
function MatchBoard({ game: { score, sides }, words }: Props): JSX.Element {
  function renderSide(player: Player): JSX.Element {
    const own = pointsOf(score, player);
    const goal = Math.max(4, own, pointsOf(score, opponentOf(player)) + 2);
    const first = Math.max(0, goal - MOST_BALLS);
    return (
      <div
        class={`tally ${player.toLowerCase()}`}
        role="img"
        aria-label={words.points(words.players[player], own)}
      >
        <Face player={player} isComputer={sides[player].isComputer} />
        {Array.from({ length: goal - first }, (_, index) => (
          <span class={classes("point", { won: first + index < own })} />
        ))}
      </div>
    );
  }
  const call = callOf(score);
  return (
    <div class="scoreboard race">
      {renderSide("A")}
      <Icon icon={Trophy} />
      {renderSide("B")}
      <h1 class={`call ${call.kind}`} aria-live="polite">
        {wordsFor(call, words)}
      </h1>
    </div>
  );
}

/** The count, and a ball that rolls along a track to the star of the best so far. */
function TogetherBoard({ game, words }: Props): JSX.Element {
  const { count, sides } = game;
  const best = bestOf(game);
  const length = Math.max(count, best, SHORTEST_TRACK);
  return (
    <div class={classes("scoreboard together", { "new-best": isNewBest(game) })}>
      <Face player="A" isComputer={sides.A.isComputer} />
      <Face player="B" isComputer={sides.B.isComputer} />
      <h1 class="count" aria-label={words.count(count)} aria-live="polite">
        {count}
      </h1>
      <div class="track" style={{ "--count": count / length, "--best": best / length }}>
        <span class="point won" />
        {best > 0 && (
          <span class="best" role="img" aria-label={words.best(best)}>
            <Icon icon={Star} />
            <b>{best}</b>
          </span>
        )}
      </div>
      {isNewBest(game) && game.isOver && <p class="call win">{words.newBest}</p>}
    </div>
  );
}

export function Scoreboard(props: Props): JSX.Element {
  return props.game.mode === "match" ? <MatchBoard {...props} /> : <TogetherBoard {...props} />;
}
