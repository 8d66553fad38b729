import { UNUSED_BUDGET } from "#app/flash";
import { isPressed, keyAt, type Input, type KeyPlace, type Press } from "#app/input";
import { FIRST_SONG } from "#app/sound";
import { sayCard, showWantedCard, withVoice } from "./card";
import { everybodyJumps, moveCrowd } from "./crowd";
import { dropFadedDoodles, leanStick, movePen, pointOf, rollWheel, STRINGS, withPen } from "./doodles";
import { endOf } from "./moves";
import { playNote } from "./notes";
import { followHolds, pressKey, pressPlace, releaseKey } from "./presses";
import { MOST_RESIDENTS, pictureOfKey, populate, spritesUnder, animateInPlace } from "./sprites";
import type { Sprite, ToyEvent, ToySetup, ToyState } from "./state";
import { rowOfTurn } from "./turns";

/** The keys that a standard gamepad's buttons play, from A, B, X and Y to the four arrows. */
const BUTTON_KEYS =
  "KeyA KeyB KeyX KeyY KeyL KeyR KeyC KeyD Tab Enter Digit2 Digit3 ArrowUp ArrowDown ArrowLeft ArrowRight".split(
    " ",
  );

const remainingSprites = (sprites: readonly Sprite[]): Sprite[] =>
  sprites.filter(({ status }) => status !== "leaving").slice(-MOST_RESIDENTS);

/** `residents` are the sprites of an earlier visit, who are back on their spots. */
export function startToy(setup: ToySetup, residents: readonly Sprite[], nowMs: number): ToyState {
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
    pens: new Map(),
    ribbons: [],
    bubbles: [],
    dots: [],
    wheel: { string: STRINGS / 2, travel: 0 },
    song: FIRST_SONG,
    last: { pressMs: -Infinity, noteMs: -Infinity, harpMs: -Infinity, voiceMs: -Infinity },
    sounds: [],
  };
  return setup.look === "pictures" ? populate(empty, remainingSprites(residents), nowMs) : empty;
}

/** A new look, screen or key table shows at once, on the card and the pictures that are there. */
function withSetup(before: ToyState, setup: ToySetup, nowMs: number): ToyState {
  const card = before.card && {
    ...before.card,
    row: rowOfTurn(setup, before.card.row.code, before.card.turn),
  };
  const state = { ...before, setup, card };
  if (setup.look !== "pictures") return { ...state, sprites: [], presses: [] };
  const isSame =
    setup.land === before.setup.land &&
    before.sprites.every((sprite) => sprite.picture === pictureOfKey(setup, sprite));
  return isSame ? state : populate(state, remainingSprites(before.sprites), nowMs);
}

function keyOf({ type, code }: Press): string {
  return type === "button" ? (BUTTON_KEYS[Number(code.slice("Button".length))] ?? code) : code;
}

/** A picture that is touched hops and speaks. A touch anywhere else acts as the key at that position. */
function touch(state: ToyState, place: KeyPlace, nowMs: number): ToyState {
  const [sprite] = spritesUnder(state, pointOf(state, place), nowMs);
  if (!sprite) return pressPlace(state, keyAt(place), place, nowMs);
  const hopping = playNote(animateInPlace(state, sprite, "jump", nowMs), sprite.code, undefined, nowMs);
  return withVoice({ ...hopping, toSay: undefined }, rowOfTurn(state.setup, sprite.code, sprite.turn), nowMs);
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
      if (input.phase === "move") return movePen(state, name, place, nowMs);
      if (input.phase !== "down") return withPen(state, name, undefined);
      return withPen(touch(state, place, nowMs), name, { place, movedMs: nowMs, pluckedAt: place });
    }
    case "stick":
      return leanStick(state, `stick ${input.id}`, input, nowMs);
    case "wheel":
      return rollWheel(state, input.steps, input, nowMs);
  }
}

/** The card goes first, so that it has the first claim on the flash budget. */
const FRAME_STEPS = [showWantedCard, followHolds, moveCrowd, dropFadedDoodles, sayCard];

/** All of the toy's rules. The new state says what to draw, and its `sounds` what to play now. */
export function stepToy(before: ToyState, event: ToyEvent, nowMs: number): ToyState {
  const state = { ...before, sounds: [] };
  if (event.type === "setup") return withSetup(state, event.setup, nowMs);
  if (event.type !== "frame") return withInput(state, event, nowMs);
  return FRAME_STEPS.reduce<ToyState>((now, step) => step(now, nowMs), state);
}

/** Whether the canvas would look different at a later frame, even with no other step. */
export function isMoving({ card, sprites, ribbons, bubbles }: ToyState, nowMs: number): boolean {
  const moves = [...sprites.map(({ move }) => move), ...(card?.bounce ? [card.bounce] : [])];
  return ribbons.length + bubbles.length > 0 || moves.some((move) => endOf(move) > nowMs);
}

/** At rest, the toy needs no frame until the next input. */
export function isAtRest(state: ToyState, nowMs: number): boolean {
  return (
    !isMoving(state, nowMs) &&
    state.wantedCard === undefined &&
    state.toSay === undefined &&
    state.presses.length + state.held.size + state.dots.length === 0 &&
    state.sprites.length <= MOST_RESIDENTS &&
    state.sprites.every(({ status }) => status === "home")
  );
}
