/* What the pictures on the land do in one frame. */
import { lineupAt, startParade, tryComingOut } from "./lineup";
import { onScreen } from "./land";
import { endOf } from "./moves";
import { firstOf, trySprites } from "./permission";
import { KEYS_IN_SLAP } from "./presses";
import {
  moved,
  MOST_RESIDENTS,
  newSprite,
  animateInPlace,
  dismissOldestIfFull,
  tryGoingHome,
} from "./sprites";
import type { Press, Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** How many times its size a held picture becomes. */
const SWOLLEN = 2.3;
/** With this many on the land, coming and going, a new picture waits for one to leave. */
const MOST_SPRITES = 2 * MOST_RESIDENTS;
/** With this many pictures waiting at their keys' positions, the next goes straight to its home spot. */
const MOST_OUT = 8;

function tryAnswering(state: ToyState, press: Press, nowMs: number): ToyState | undefined {
  if (state.sprites.length >= MOST_SPRITES) return undefined;
  const sprite = newSprite(state, press, press.point, nowMs);
  const hasRoom = state.sprites.filter(({ status }) => status === "out").length < MOST_OUT;
  const out = !press.isPalm && hasRoom ? tryComingOut(state, sprite, nowMs) : undefined;
  return out ?? tryGoingHome(state, sprite, true, nowMs);
}

function answerPresses(state: ToyState, nowMs: number): ToyState {
  const last = state.presses.at(-1);
  const start: ToyState = { ...state, presses: [] };
  return state.presses.reduce((now, press) => {
    const answered = tryAnswering(now, press, nowMs);
    if (answered) return answered;
    const patienceMs = press === last ? TIMINGS.lineupMs : TIMINGS.patienceMs;
    return nowMs - press.atMs < patienceMs ? { ...now, presses: [...now.presses, press] } : now;
  }, start);
}

/** All pictures jump together, as high as the flash budget allows. If none of the heights fits, each tries alone. */
export function everybodyJumps(state: ToyState, nowMs: number): ToyState {
  const resting = state.sprites.filter(({ status, move }) => status === "home" && endOf(move) <= nowMs);
  const together = firstOf([1, 0.75, 0.55, 0.4], (vigour) => {
    const jumping = resting.map((sprite) => moved(sprite, "jump", {}, nowMs, TIMINGS.jumpMs, vigour));
    return trySprites(state, jumping, nowMs, "answer");
  });
  return together ?? resting.reduce((now, sprite) => animateInPlace(now, sprite, "jump", nowMs), state);
}

/**
 * A picture stays at its key's position while the key is held, or while its lineup grows. Then it goes to its home
 * spot.
 */
function stepOutSprite(state: ToyState, sprite: Sprite, nowMs: number): ToyState {
  const { land } = state.setup;
  const key = state.held.get(sprite.code);
  if (key && sprite.bornMs >= key.sinceMs) {
    if (!key.isSustained || sprite.move.gait === "swell") return state;
    const size = SWOLLEN * land.spriteSize;
    const leftMs = key.sinceMs + TIMINGS.longestHoldMs - nowMs;
    const { isMirrored } = sprite.move.to;
    const swollen = { ...onScreen(land, sprite.move.to, size), size, isMirrored };
    return trySprites(state, [moved(sprite, "swell", swollen, nowMs, leftMs)], nowMs) ?? state;
  }
  const members = lineupAt(state, nowMs)?.members ?? [];
  if (members.length > 1 && members.includes(sprite.id)) return state;
  const { hand } = state;
  const isThrown = !!hand && hand.codes.length >= KEYS_IN_SLAP && hand.codes[0] === sprite.code;
  if (!isThrown && nowMs - sprite.bornMs < TIMINGS.lingerMs && sprite.move.gait !== "swell") return state;
  return tryGoingHome(state, sprite, isThrown, nowMs) ?? state;
}

export function moveCrowd(before: ToyState, nowMs: number): ToyState {
  const sprites = before.sprites.filter(({ status, move }) => status !== "leaving" || endOf(move) > nowMs);
  const state = startParade(answerPresses({ ...before, sprites }, nowMs), nowMs);
  const out = state.sprites.filter(({ status }) => status === "out");
  return dismissOldestIfFull(
    out.reduce((now, sprite) => stepOutSprite(now, sprite, nowMs), state),
    nowMs,
  );
}
