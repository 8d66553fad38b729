import { Bot, Play, RotateCcw, Snail, UserRound, Zap } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import { CHARACTER_ROWS, halfOf } from "#app/keyboard";
import { winnerOf, type Player } from "#app/tennis";
import { useStartingFocus } from "../../ui/focus";
import { PictureButton } from "../../ui/picture-button";
import type { Match, MatchView } from "./match";

interface Props {
  readonly match: Match;
  readonly view: MatchView;
  readonly words: Strings["tennis"];
}

/** A keyboard with this player's half lit. */
function Half({ player, label }: { readonly player: Player; readonly label: string }): JSX.Element {
  const half = player === "A" ? "left" : "right";
  return (
    <svg class="half" viewBox="0 0 58 16" role="img" aria-label={label}>
      {CHARACTER_ROWS.flatMap((codes, row) =>
        codes.map((code, column) => (
          <rect
            x={column * 4 + ([0, 6, 7, 9][row] ?? 0)}
            y={row * 4}
            width="3.4"
            height="3.4"
            rx="0.8"
            opacity={halfOf(code) === half ? 1 : 0.2}
          />
        )),
      )}
    </svg>
  );
}

export function Lobby({ match, view, words }: Props): JSX.Element {
  function renderSide(player: Player): JSX.Element {
    const { isComputer, level } = view.sides[player];
    const name = words.players[player];
    return (
      <div class="side" role="group" aria-label={name}>
        <PictureButton
          label={`${name}: ${words.person}`}
          icon={UserRound}
          isChosen={!isComputer}
          onPress={() => match.choose(player, { isComputer: false })}
        />
        <PictureButton
          label={`${name}: ${words.computer}`}
          icon={Bot}
          isChosen={isComputer}
          onPress={() => match.choose(player, { isComputer: true })}
        />
        <PictureButton
          label={`${name}: ${words.levels.easy}`}
          icon={Snail}
          isChosen={level === "easy"}
          onPress={() => match.choose(player, { level: "easy" })}
        />
        <PictureButton
          label={`${name}: ${words.levels.normal}`}
          icon={Zap}
          isChosen={level === "normal"}
          onPress={() => match.choose(player, { level: "normal" })}
        />
        <Half player={player} label={words.keys[player]} />
      </div>
    );
  }
  const isRematch = winnerOf(view.score) !== undefined;
  return (
    <div class="lobby" ref={useStartingFocus()}>
      {renderSide("A")}
      <PictureButton
        label={isRematch ? words.playAgain : words.play}
        icon={isRematch ? RotateCcw : Play}
        isMain
        onPress={() => match.start()}
      />
      {renderSide("B")}
    </div>
  );
}
