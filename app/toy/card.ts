/* The card: one key's colour, letter, picture and word, and what is said about it. */
import { colord } from "colord";
import type { Box, Priority } from "#app/flash";
import { coloursOfKey, framedPicture, type KeyRow } from "#app/keys";
import { paceOf, tryChanges } from "./permission";
import { withLastTime, withSounds, type ToyState } from "./state";
import { TIMINGS } from "./timings";
import { rowOfTurn, turnOf } from "./turns";

const WHOLE_SCREEN: Box = { left: 0, top: 0, right: 1, bottom: 1 };
/** How much of its box a change of card, and its letter's bounce, alter. */
const COUNTS = { card: 0.5, bounce: 0.25 };
/** WCAG counts a change of a tenth. */
const LUMINANCE_STEP = 0.095;

/** WCAG's test is that red makes up four fifths of the light. In sRGB values that is near enough this. */
function isSaturatedRed(colour: string): boolean {
  const { r, g, b } = colord(colour).toRgb();
  return r > 1.6 * Math.max(g, b);
}

function isFlashBetween(first: string, second: string): boolean {
  if (first === second) return false;
  const step = Math.abs(colord(first).luminance() - colord(second).luminance());
  return step >= LUMINANCE_STEP || isSaturatedRed(first) || isSaturatedRed(second);
}

/**
 * The gap between cards limits them to two flashes a second, which is enough for Flashcards. In Pictures, a strong
 * colour that the family chose changes the whole sky behind the moving pictures, so the flash budget may refuse
 * it.
 */
function tryChangingTo(state: ToyState, row: KeyRow, atMs: number): ToyState | undefined {
  const { setup, card } = state;
  const change = (box: Box, count: number, priority: Priority): ToyState | undefined =>
    tryChanges(state, [{ box, atMs, count }], priority, atMs);
  if (setup.look === "flashcards") return state;
  if (setup.look === "contrast") return change(WHOLE_SCREEN, COUNTS.card, "paced");
  const skyOf = (each: KeyRow): string => coloursOfKey(each, "pictures", setup).background;
  return card && isFlashBetween(skyOf(card.row), skyOf(row))
    ? change({ ...WHOLE_SCREEN, bottom: setup.land.horizon }, 1, "answer")
    : change(setup.land.card, COUNTS.card, "paced");
}

/** The card bounces only after a pause, or for the same key again, so that a mash is no busier than it must be. */
function withBounce(state: ToyState, isWanted: boolean, nowMs: number): ToyState {
  const { card, setup } = state;
  if (!card || !isWanted || setup.look === "flashcards" || !paceOf(state).mayMove) return state;
  const box = setup.look === "contrast" ? WHOLE_SCREEN : setup.land.card;
  const allowed = tryChanges(state, [{ box, atMs: nowMs, count: COUNTS.bounce }], "decoration", nowMs);
  return allowed ? { ...allowed, card: { ...card, bounces: true } } : state;
}

export function showWantedCard(state: ToyState, nowMs: number): ToyState {
  const { card, wantedCard, setup } = state;
  const ageMs = nowMs - (card?.shownMs ?? -Infinity);
  if (wantedCard === undefined || ageMs < paceOf(state).cardGapMs) return state;
  const turn = turnOf(state, wantedCard);
  const row = rowOfTurn(setup, wantedCard, turn);
  const isSameKey = row.code === card?.row.code;
  const looksSame = isSameKey && framedPicture(row) === framedPicture(card.row) && row.word === card.row.word;
  const allowed = looksSame ? state : tryChangingTo(state, row, nowMs);
  if (!allowed) return state;
  const shown: ToyState = {
    ...allowed,
    card: { row, turn, shownMs: nowMs },
    wantedCard: undefined,
    toSay: "voice",
  };
  return withBounce(shown, isSameKey || (setup.look === "pictures" && ageMs > 2 * TIMINGS.cardGapMs), nowMs);
}

/** A voice that has only just begun is not started again, which would stutter. */
export function withVoice(state: ToyState, row: KeyRow, nowMs: number): ToyState {
  const isSameVoice = row.code === state.lastVoice?.code && row.sound === state.lastVoice.sound;
  if (isSameVoice && nowMs - state.last.voiceMs < TIMINGS.sameVoiceGapMs) return state;
  return withSounds(withLastTime({ ...state, lastVoice: row }, "voiceMs", nowMs), { type: "voice", row });
}

/**
 * Plays the voice with the card, unless another has only just begun; a recording always plays. The word is spoken
 * once the presses pause.
 */
export function sayCard(state: ToyState, nowMs: number): ToyState {
  const { card, toSay, last } = state;
  if (!card) return state;
  if (toSay === "voice" && (card.row.sound || nowMs - last.voiceMs >= TIMINGS.voiceGapMs))
    return withVoice({ ...state, toSay: "word" }, card.row, nowMs);
  const isPaused = nowMs - last.pressMs >= TIMINGS.pauseMs && state.held.size === 0 && !state.wantedCard;
  if (toSay === "word" && isPaused)
    return withSounds({ ...state, toSay: undefined }, { type: "word", row: card.row });
  return state;
}
