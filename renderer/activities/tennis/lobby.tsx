import { Bot, Heart, Play, RotateCcw, Snail, Trophy, UserRound, Zap } from "lucide";
import type { JSX } from "preact";
import { CHARACTER_ROWS, halfOf } from "#app/keyboard";
import { MODES, peopleOf, type Game, type Player } from "#app/tennis";
import type { AppState } from "../../app-state";
import { useStartingFocus } from "../../ui/focus";
import { PictureButton } from "../../ui/picture-button";
import type { Match } from "./match";

interface Props {
  readonly match: Match;
  readonly game: Game;
  readonly state: AppState;
}

/** A keyboard with a player's keys lit: their half or, when they play alone, all of it. */
function Keys({ lit, label }: { readonly lit: Player | "alone"; readonly label: string }): JSX.Element {
  const half = lit === "A" ? "left" : "right";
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
            opacity={lit === "alone" || halfOf(code) === half ? 1 : 0.2}
          />
        )),
      )}
    </svg>
  );
}

export function Lobby({ match, game, state }: Props): JSX.Element {
  const words = state.strings.tennis;
  function renderSide(player: Player): JSX.Element {
    const { isComputer, level } = game.sides[player];
    const keys = peopleOf(game.sides).length === 1 ? "alone" : player;
    const name = words.players[player];
    return (
      <div class="side" role="group" aria-label={name} data-scan={player}>
        <PictureButton
          label={`${name}: ${words.person}`}
          icon={UserRound}
          isChosen={!isComputer}
          onPress={() => match.chooseSide(player, { isComputer: false })}
        />
        <PictureButton
          label={`${name}: ${words.computer}`}
          icon={Bot}
          isChosen={isComputer}
          onPress={() => match.chooseSide(player, { isComputer: true })}
        />
        <PictureButton
          label={`${name}: ${words.levels.easy}`}
          icon={Snail}
          isChosen={level === "easy"}
          onPress={() => match.chooseSide(player, { level: "easy" })}
        />
        <PictureButton
          label={`${name}: ${words.levels.normal}`}
          icon={Zap}
          isChosen={level === "normal"}
          onPress={() => match.chooseSide(player, { level: "normal" })}
        />
        {!isComputer && <Keys lit={keys} label={words.keys[keys]} />}
      </div>
    );
  }
  return (
    <div class="lobby" ref={useStartingFocus()}>
      {renderSide("A")}
      <div class="middle" data-scan="modes">
        {MODES.map((mode) => (
          <PictureButton
            label={words.modes[mode]}
            icon={mode === "together" ? Heart : Trophy}
            isChosen={mode === game.mode}
            onPress={() => match.chooseMode(mode)}
          />
        ))}
        <PictureButton
          label={game.isOver ? words.playAgain : words.play}
          icon={game.isOver ? RotateCcw : Play}
          isMain
          onPress={() => match.start()}
        />
      </div>
      {renderSide("B")}
    </div>
  );
}
