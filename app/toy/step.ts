import { UNUSED_BUDGET } from "#app/flash";
import { isPressed, type Input, type Press } from "#app/input";
import { FIRST_SONG } from "#app/sound";
import { isResting } from "./acts";
import { sayCard, showWantedCard } from "./card";
import { followGrips } from "./carrying";
import { everybodyJumps, moveCrowd } from "./crowd";
import { dropFadedDoodles, leanStick, rollWheel, STRINGS } from "./doodles";
import { isUnchanged, repopulate, surplusOf } from "./homes";
import { followHolds, pressKey, releaseKey } from "./presses";
import type { ToyEvent, ToySetup, ToyState } from "./state";
import { dragPen, liftPen, lowerPen } from "./touches";
import { rowOfTurn } from "./turns";

/** The keys that a standard gamepad's buttons play, from A, B, X and Y to the four arrows. */
const BUTTON_KEYS =
  "KeyA KeyB KeyX KeyY KeyL KeyR KeyC KeyD Tab Enter Digit2 Digit3 ArrowUp ArrowDown ArrowLeft ArrowRight".split(
    " ",
  );

/** The pictures of an `earlier` visit are back where they were. */
export function startToy(setup: ToySetup, earlier: ToyState | undefined, nowMs: number): ToyState {
  const empty: ToyState = {
    setup,
    budget: UNUSED_BUDGET,
    card: undefined,
    wantedCard: undefined,
    toSay: undefined,
    lastVoice: undefined,
    turns: new Map(),
    presses: [],
    held: new Map(),
    hand: undefined,
    lineup: undefined,
    sprites: [],
    nextId: 0,
    effects: [],
    pens: new Map(),
    ribbons: [],
    bubbles: [],
    dots: [],
    wheel: { string: STRINGS / 2, travel: 0 },
    song: FIRST_SONG,
    last: { pressMs: -Infinity, noteMs: -Infinity, harpMs: -Infinity, voiceMs: -Infinity },
    sounds: [],
  };
  return earlier && setup.look === "pictures" ? repopulate(empty, earlier, nowMs) : empty;
}

/** A new look, screen or key table shows at once, on the card and the pictures that are there. */
function withSetup(before: ToyState, setup: ToySetup, nowMs: number): ToyState {
  const card = before.card && {
    ...before.card,
    row: rowOfTurn(setup, before.card.row.code, before.card.turn),
  };
  const state = { ...before, setup, card };
  if (setup.look !== "pictures") return { ...state, sprites: [], presses: [], effects: [] };
  const isSame =
    setup.land === before.setup.land && before.sprites.every((sprite) => isUnchanged(setup, sprite));
  return isSame ? state : repopulate(state, before, nowMs);
}

function keyOf({ type, code }: Press): string {
  return type === "button" ? (BUTTON_KEYS[Number(code.slice("Button".length))] ?? code) : code;
}

function withInput(state: ToyState, input: Input, nowMs: number): ToyState {
  switch (input.type) {
    case "key":
    case "button": {
      const code = keyOf(input);
      if (input.phase === "up") return releaseKey(state, code, nowMs);
      if (!isPressed(input)) return state;
      return pressKey(code === "Space" ? everybodyJumps(state, nowMs) : state, code, nowMs);
    }
    case "pointer": {
      const name = `pointer ${input.id}`;
      const place = { x: input.x, y: input.y };
      if (input.phase === "move") return dragPen(state, name, place, nowMs);
      if (input.phase === "down") return lowerPen(state, name, place, nowMs);
      return liftPen(state, name, input.phase === "cancel", nowMs);
    }
    case "stick":
      return leanStick(state, `stick ${input.id}`, input, nowMs);
    case "wheel":
      return rollWheel(state, input.steps, input, nowMs);
  }
}

/**
 * A card's voice starts in the frame after the card, since loading it would hold the picture up. The card has the
 * first claim on the flash budget.
 */
const FRAME_STEPS = [sayCard, showWantedCard, followHolds, followGrips, moveCrowd, dropFadedDoodles];

function withEvent(state: ToyState, event: ToyEvent, nowMs: number): ToyState {
  if (event.type === "setup") return withSetup(state, event.setup, nowMs);
  if (event.type !== "frame") return withInput(state, event, nowMs);
  return FRAME_STEPS.reduce<ToyState>((now, step) => step(now, nowMs), state);
}

/** All of the toy's rules. The new state says what to draw, and its `sounds` what to play now. */
export function stepToy(before: ToyState, event: ToyEvent, nowMs: number): ToyState {
  const state = withEvent({ ...before, sounds: [] }, event, nowMs);
  if (state.setup.scale !== "songs") return state;
  // No other music plays over a song.
  return { ...state, sounds: state.sounds.filter(({ type }) => type !== "parade" && type !== "harp") };
}

/** At rest, the toy needs no frame until the next input. */
export function isAtRest(state: ToyState, nowMs: number): boolean {
  const { presses, held, dots, ribbons, bubbles, effects, sprites, pens } = state;
  return (
    state.wantedCard === undefined &&
    state.toSay === undefined &&
    presses.length + held.size + dots.length + ribbons.length + bubbles.length + effects.length === 0 &&
    [...pens.values()].every(({ grip }) => !grip) &&
    surplusOf(state).length === 0 &&
    sprites.every((sprite) => sprite.status === "home" && isResting(sprite, nowMs))
  );
}
