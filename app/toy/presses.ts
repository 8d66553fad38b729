/* Tells a poke from a palm and a hold. A press does little work itself: its picture comes out at the next frame. */
import { placeOf, type KeyPlace } from "#app/input";
import { stableHash } from "#app/base";
import { rowFor } from "#app/keys";
import { withVoice } from "./card";
import { playChordNote, playNote } from "./notes";
import { pointOfKey } from "./places";
import { withLastTime, withSounds, type Hand, type HeldKey, type Press, type ToyState } from "./state";
import { TIMINGS } from "./timings";
import { rowOfTurn, turnOf, withNextTurn } from "./turns";

/** Older presses are dropped, so that the work of a frame has a limit however many keys come. */
const MOST_WAITING_PRESSES = 12;
const PALM_FRAMES = 4;
/** A finger often lands on two keys, and that can still be a hold. */
export const KEYS_IN_SLAP = 3;
/** Together these cover a fifth of the area at which WCAG counts a flash, so they skip the flash budget. */
const MOST_DOTS = 10;
/** A share of the screen's shorter side. */
const DOT_STEP = 0.036;

/** In the looks that have no land, a small mark that answers at once. It steps aside from one that is there already. */
export function withDot(state: ToyState, code: string, { x, y }: KeyPlace, nowMs: number): ToyState {
  const { look, land, keyTable } = state.setup;
  if (look === "pictures") return state;
  const last = state.dots.at(-1);
  const step = last?.row.code === code ? (last.step + 1) % MOST_DOTS : 0;
  const dot = {
    x: x * land.aspect,
    y: y - step * DOT_STEP * Math.min(1, land.aspect),
    step,
    row: rowFor(keyTable, code),
    atMs: nowMs,
  };
  return { ...state, dots: [...state.dots, dot].slice(-MOST_DOTS) };
}

/** Along the bottom of the screen, laid out like the keyboard. */
function dotPlaceOf(code: string): KeyPlace {
  const { x, y } = placeOf(code) ?? { x: (stableHash(code) % 100) / 100, y: 0 };
  return { x: 0.05 + 0.9 * x, y: 0.86 + 0.11 * y };
}

function withPress(state: ToyState, pressed: Omit<Press, "turn">): ToyState {
  const noted = withLastTime(withNextTurn(state, pressed.code), "pressMs", pressed.atMs);
  const press = { ...pressed, turn: turnOf(noted, pressed.code) };
  if (state.setup.look !== "pictures") return noted;
  return { ...noted, presses: [...state.presses, press].slice(-MOST_WAITING_PRESSES) };
}

function without(held: ToyState["held"], code: string): Map<string, HeldKey> {
  return new Map([...held].filter(([other]) => other !== code));
}

/** On a busy page a palm's keys arrive far apart in time, so the number of frames between them counts too. */
function isPalm(hand: Hand | undefined, nowMs: number): hand is Hand {
  if (!hand || hand.isLifting) return false;
  const isQuick = nowMs - hand.lastMs < TIMINGS.palmMs && nowMs - hand.sinceMs < TIMINGS.longestPalmMs;
  return isQuick || (hand.frames < PALM_FRAMES && nowMs - hand.sinceMs < TIMINGS.longestLatePalmMs);
}

/** The first key has turned out to be part of a slap, so it is neither held nor in a lineup. */
function asSlap(state: ToyState, { codes: [first = ""] }: Hand): ToyState {
  const presses = state.presses.map((press) => (press.code === first ? { ...press, isPalm: true } : press));
  const slap = { ...state, presses, held: without(state.held, first), lineup: undefined };
  return withSounds(slap, { type: "release", code: first });
}

export function pressKey(before: ToyState, code: string, nowMs: number): ToyState {
  const state = withDot(before, code, dotPlaceOf(code), nowMs);
  const point = pointOfKey(state.setup.land, code);
  if (isPalm(state.hand, nowMs)) {
    const hand = { ...state.hand, codes: [...state.hand.codes, code], lastMs: nowMs };
    // Two keys each get their card. In Pictures a slap gets one: its first key's, unless another is showing already.
    const isOneCard = state.setup.look === "pictures" && hand.codes.length >= KEYS_IN_SLAP;
    const hasCard =
      (state.card?.shownMs ?? -Infinity) >= hand.sinceMs && hand.codes.includes(state.card?.row.code ?? "");
    const wantedCard = !isOneCard ? code : hasCard ? undefined : hand.codes[0];
    const chord = playChordNote({ ...state, hand, wantedCard }, hand);
    const palm = hand.codes.length === KEYS_IN_SLAP ? asSlap(chord, hand) : chord;
    return withPress(palm, { code, point, atMs: nowMs, isPalm: true });
  }
  const played = playNote(state, code, code, nowMs);
  const note = played.sounds.find((sound) => sound.type === "note")?.note;
  const hand = { codes: [code], sinceMs: nowMs, lastMs: nowMs, frames: 0, isLifting: false, note };
  const held = new Map(state.held).set(code, { sinceMs: nowMs, isSustained: false });
  return withPress({ ...played, hand, held, wantedCard: code }, { code, point, atMs: nowMs, isPalm: false });
}

/** A held picture bounds off with its voice. */
export function releaseKey(state: ToyState, code: string, nowMs: number): ToyState {
  const hand = state.hand?.codes.includes(code) ? { ...state.hand, isLifting: true } : state.hand;
  const key = state.held.get(code);
  if (!key) return { ...state, hand };
  const released = withSounds({ ...state, hand, held: without(state.held, code) }, { type: "release", code });
  if (!key.isSustained || state.setup.look !== "pictures") return released;
  // Another key's word must not follow this one's voice.
  const toSay = state.card?.row.code === code ? state.toSay : undefined;
  return withVoice(
    { ...released, lineup: undefined, toSay },
    rowOfTurn(state.setup, code, turnOf(state, code)),
    nowMs,
  );
}

/** Keys that have stayed down become holds, and holds that have gone on too long end. */
export function followHolds(before: ToyState, nowMs: number): ToyState {
  const state = { ...before, hand: before.hand && { ...before.hand, frames: before.hand.frames + 1 } };
  return [...state.held].reduce<ToyState>((now, [code, key]) => {
    const heldMs = nowMs - key.sinceMs;
    if (heldMs >= TIMINGS.longestHoldMs) return releaseKey(now, code, nowMs);
    if (heldMs < TIMINGS.holdMs || key.isSustained) return now;
    const held = new Map(now.held).set(code, { ...key, isSustained: true });
    return withSounds({ ...now, held }, { type: "sustain", code });
  }, state);
}

/** A click or a touch plays the key that lies there, and its picture comes out under the finger. */
export function pressPlace(state: ToyState, code: string, place: KeyPlace, nowMs: number): ToyState {
  const { land } = state.setup;
  const point = { x: place.x * land.aspect, y: place.y + 0.05 * land.scale };
  const played = playNote(withDot(state, code, place, nowMs), code, undefined, nowMs);
  return withPress({ ...played, wantedCard: code }, { code, point, atMs: nowMs, isPalm: false });
}
