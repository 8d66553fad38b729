import { ArrowLeft, Ellipsis, Play, Snail, Zap } from "lucide";
import type { JSX } from "preact";
import { CHARACTER_ROWS, halfOf } from "#app/input";
import {
  charactersFor,
  MODES,
  partnersOf,
  peopleOf,
  PLAYERS,
  type Cast,
  type Family,
  type Game,
  type Player,
} from "#app/tennis";
import type { AppState } from "../state/app-state";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Face } from "./face";
import { nameOf } from "./looks";
import type { Match } from "./match";
import { ModePicture } from "./mode-picture";

interface Props {
  readonly page: "first" | "more";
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
    <div class={`sheet side ${player.toLowerCase()}`} role="group" aria-label={side} data-scan={player}>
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

/** All that a small child needs: which game, and with whom. */
function FirstPage({ match, game, cast, family, state }: Props): JSX.Element {
  const words = state.strings.tennis;
  const partner = game.sides.A.isComputer ? cast.A : cast.B;
  return (
    <div class="sheet">
      <div class="row modes" role="group" aria-label={words.game} data-scan="modes">
        {MODES.map((mode) => (
          <PictureButton
            label={words.modes[mode]}
            isChosen={mode === game.mode}
            onPress={() => match.chooseMode(mode)}
          >
            <ModePicture mode={mode} />
          </PictureButton>
        ))}
      </div>
      <div class="row partners" data-scan="partners">
        {partnersOf(family).map((character) => (
          <PictureButton
            key={character.id}
            label={nameOf(character, state)}
            isChosen={character.id === partner.id}
            onPress={() => match.choosePartner(character)}
          >
            <Face character={character} />
          </PictureButton>
        ))}
      </div>
    </div>
  );
}

export function Choices(props: Props): JSX.Element {
  const { page, match, state } = props;
  const words = state.strings.tennis;
  const isFirst = page === "first";
  return (
    <div class="screen tennis-choices" ref={useStartingFocus(page)}>
      <div class="sheets">
        {isFirst ? (
          <FirstPage {...props} />
        ) : (
          PLAYERS.map((player) => <SideChoices {...props} player={player} />)
        )}
      </div>
      <PictureButton label={words.play} icon={Play} isMain onPress={() => match.start()} />
      <PictureButton
        key={page}
        label={isFirst ? words.more : words.choices}
        icon={isFirst ? Ellipsis : ArrowLeft}
        onPress={() => match.showChoices(isFirst ? "more" : "first")}
      />
    </div>
  );
}
