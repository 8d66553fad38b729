import { Heart, Play, Snail, Trophy, Zap } from "lucide";
import type { JSX } from "preact";
import { CHARACTER_ROWS, halfOf } from "#app/input";
import { charactersFor, MODES, peopleOf, type Cast, type Family, type Game, type Player } from "#app/tennis";
import type { AppState } from "../state/app-state";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Face } from "./face";
import { nameOf } from "./looks";
import type { Match } from "./match";

interface Props {
  readonly match: Match;
  readonly game: Game;
  readonly cast: Cast;
  readonly family: Family;
  readonly state: AppState;
}

const SPEEDS = [
  ["easy", Snail],
  ["normal", Zap],
] as const;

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

/** Who plays on one side, how fast the ball comes to them, and which keys are theirs. */
function SideChoices({
  player,
  match,
  game,
  cast,
  family,
  state,
}: Props & { readonly player: Player }): JSX.Element {
  const words = state.strings.tennis;
  const { isComputer, level } = game.sides[player];
  const keys = peopleOf(game.sides).length === 1 ? "alone" : player;
  const side = words.sides[player];
  return (
    <div class={`side ${player.toLowerCase()}`} role="group" aria-label={side} data-scan={player}>
      <div class="row">
        {charactersFor(player, game.sides, family).map((character) => (
          <PictureButton
            key={character.id}
            label={`${side}: ${nameOf(character, state)}`}
            isChosen={character.id === cast[player].id}
            onPress={() => match.chooseCharacter(player, character)}
          >
            <Face character={character} />
          </PictureButton>
        ))}
      </div>
      <div class="row">
        {SPEEDS.map(([each, icon]) => (
          <PictureButton
            label={`${side}: ${words.levels[each]}`}
            icon={icon}
            isChosen={each === level}
            onPress={() => match.chooseLevel(player, each)}
          />
        ))}
      </div>
      {!isComputer && <Keys lit={keys} label={words.keys[keys]} />}
    </div>
  );
}

/** A touch beside the cards puts them away. */
export function Choices(props: Props): JSX.Element {
  const { match, game, state } = props;
  const words = state.strings.tennis;
  return (
    <>
      <div class="screen" onClick={() => match.showChoices(false)} />
      <div class="tennis-choices" ref={useStartingFocus()}>
        <SideChoices {...props} player="A" />
        <div class="middle">
          <div class="row" role="group" aria-label={words.game} data-scan="modes">
            {MODES.map((mode) => (
              <PictureButton
                label={words.modes[mode]}
                icon={mode === "together" ? Heart : Trophy}
                isChosen={mode === game.mode}
                onPress={() => match.chooseMode(mode)}
              />
            ))}
          </div>
          <PictureButton label={words.play} icon={Play} isMain onPress={() => match.start()} />
        </div>
        <SideChoices {...props} player="B" />
      </div>
    </>
  );
}
