import { Star, Trophy } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import {
  bestOf,
  callOf,
  isNewBest,
  pointsNeeded,
  pointsOf,
  type Call,
  type Cast,
  type Game,
  type Player,
} from "#app/tennis";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";
import { Face } from "./face";

type Words = Strings["tennis"];

interface Props {
  readonly game: Game;
  readonly cast: Cast;
  readonly names: Readonly<Record<Player, string>>;
  readonly words: Words;
}

/** One row holds this many balls. After a run of deuces they get smaller and take more rows, so that none is taken away. */
const BALLS_IN_ROW = 6;
/** Before there is a best to run to, the track is this many returns long. */
const SHORTEST_TRACK = 5;

/** Keeps a name in another script from turning the sentence around it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

function wordsFor(call: Call, { names, words }: Props): string {
  switch (call.kind) {
    case "win":
      return words.wins(isolated(names[call.player]));
    case "advantage":
      return words.advantage(isolated(names[call.player]));
    case "deuce":
      return words.deuce;
    case "points":
      return words.call(call.a, call.b);
  }
}

/** A race to the cup: each player's empty places are the points that they still need. */
function MatchBoard(props: Props): JSX.Element {
  const { game, cast, names, words } = props;
  const { score } = game;
  const placesOf = (player: Player): number => pointsOf(score, player) + pointsNeeded(score, player);
  const most = Math.max(placesOf("A"), placesOf("B"));
  const rows = Math.ceil(Math.sqrt(most / BALLS_IN_ROW));
  const columns = Math.max(Math.min(most, BALLS_IN_ROW), Math.ceil(most / rows));
  function renderSide(player: Player): JSX.Element {
    const won = pointsOf(score, player);
    return (
      <div class={`tally ${player.toLowerCase()}`} role="img" aria-label={words.points(names[player], won)}>
        <Face character={cast[player]} />
        <div class="points" style={{ "--columns": columns, "--rows": rows }}>
          {Array.from({ length: placesOf(player) }, (_, index) => (
            <span class={classes("point", { won: index < won })} />
          ))}
        </div>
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
        {wordsFor(call, props)}
      </h1>
    </div>
  );
}

/** The count, and a ball that rolls along a track to the star of the best so far. */
function TogetherBoard({ game, cast, words }: Props): JSX.Element {
  const { count } = game;
  const best = bestOf(game);
  const length = Math.max(count, best, SHORTEST_TRACK);
  return (
    <div class={classes("scoreboard together", { "new-best": isNewBest(game) })}>
      <Face character={cast.A} />
      <Face character={cast.B} />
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
