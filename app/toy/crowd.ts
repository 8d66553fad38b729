/* What the pictures on the land do in one frame. */
import { sunAt } from "#app/land";
import { animateInPlace, followActs, isResting, JUMP, tryAct, type Step } from "./acts";
import { tryEffect } from "./effects";
import { tryFeeding } from "./feeding";
import { dismissSurplus, MOST_SPRITES, residentsOf, tryGoingHome } from "./homes";
import { lineupAt, tryComingOut } from "./lineup";
import { firstOf } from "./permission";
import { footingAt, groundNear } from "./places";
import { KEYS_IN_SLAP } from "./presses";
import { seatRiders, tryDriving } from "./rides";
import { identityOfKey, newSprite, unseenAt } from "./sprites";
import type { Press, Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

/** A held picture swells to so many times its size, but to no more than fits below the card. */
const SWOLLEN = { times: 2.6, most: 0.34 };
/** A picture that is thrown grows from this share of its size. */
const FIRST_SIZE = 0.5;
/** With this many pictures waiting at their keys' positions, the next goes straight to its home spot. */
const MOST_OUT = 8;

/** Food is eaten if there is somebody to eat it, and time. Anything else goes home. */
function trySettling(
  state: ToyState,
  sprite: Sprite,
  isThrown: boolean,
  nowMs: number,
): ToyState | undefined {
  const isMealtime = !isThrown && nowMs - state.last.pressMs <= TIMINGS.latestMealMs;
  return (
    (isMealtime ? tryFeeding(state, sprite, nowMs) : undefined) ??
    tryGoingHome(state, sprite, isThrown, nowMs)
  );
}

function tryAnswering(state: ToyState, press: Press, nowMs: number): ToyState | undefined {
  const { land, dusk } = state.setup;
  const who = identityOfKey(state.setup, press.code, press.turn);
  // There is one sun and one moon.
  if (who.picture === ":sun:") return tryEffect(state, "shine", sunAt(land, dusk), nowMs);
  if (who.picture === ":moon:") return tryEffect(state, "shine", land.moon, nowMs);
  const ridden = residentsOf(state).find(({ picture, rider }) => rider && picture === who.picture);
  if (ridden) return tryDriving(state, ridden, nowMs);
  if (state.sprites.length >= MOST_SPRITES) return undefined;
  const footing = groundNear(land, who.kind, press.point);
  const sprite = newSprite(state, who, unseenAt(footing, press.isPalm ? FIRST_SIZE : 1), nowMs);
  if (press.isPalm) return tryGoingHome(state, sprite, true, nowMs);
  const hasRoom = state.sprites.filter(({ status }) => status === "out").length < MOST_OUT;
  return (
    (hasRoom ? tryComingOut(state, sprite, footing, nowMs) : undefined) ??
    trySettling(state, sprite, false, nowMs)
  );
}

function answerPresses(state: ToyState, nowMs: number): ToyState {
  const last = state.presses.at(-1);
  const start: ToyState = { ...state, presses: [] };
  return state.presses.reduce((now, press, index) => {
    // A key lets out one picture in a frame, so that a slow frame does not make the next one slower still.
    if (state.presses.findIndex(({ code }) => code === press.code) < index)
      return { ...now, presses: [...now.presses, press] };
    const answered = tryAnswering(now, press, nowMs);
    if (answered) return answered;
    const patienceMs = press === last ? TIMINGS.longestPatienceMs : TIMINGS.patienceMs;
    return nowMs - press.atMs < patienceMs ? { ...now, presses: [...now.presses, press] } : now;
  }, start);
}

/** All pictures jump together, as high as the flash budget allows. If none of the heights fits, each tries alone. */
export function everybodyJumps(state: ToyState, nowMs: number): ToyState {
  const resting = residentsOf(state).filter((sprite) => isResting(sprite, nowMs));
  const together = firstOf([1, 0.75, 0.55, 0.4, 0.25], (vigour) => {
    const parts = resting.map((sprite) => ({ sprite, steps: [{ ...JUMP, vigour }] }));
    return tryAct(state, parts, nowMs, { manners: ["lively"] });
  });
  return together ?? resting.reduce((now, sprite) => animateInPlace(now, sprite, "jump", nowMs), state);
}

/** A picture stays at its key's position while the key is held, or while its lineup grows. Then it settles. */
function stepOutSprite(state: ToyState, sprite: Sprite, nowMs: number): ToyState {
  const { land } = state.setup;
  const key = state.held.get(sprite.code ?? "");
  if (key && sprite.sinceMs >= key.sinceMs) {
    if (!key.isSustained || sprite.move.gait === "swell") return state;
    const { to } = sprite.move;
    const size = Math.min(SWOLLEN.times * to.size, SWOLLEN.most * land.scale);
    const swollen = { ...footingAt(land, sprite.kind, to, size), isMirrored: to.isMirrored };
    const durationMs = key.sinceMs + TIMINGS.longestHoldMs - nowMs;
    const steps: Step[] = [{ gait: "swell", to: swollen, durationMs }];
    return (
      tryAct(state, [{ sprite, steps }], nowMs, { manners: ["lively"], priority: "decoration" }) ?? state
    );
  }
  const members = lineupAt(state, nowMs)?.members ?? [];
  if (members.length > 1 && members.includes(sprite.id)) return state;
  const { hand } = state;
  const isThrown = !!hand && hand.codes.length >= KEYS_IN_SLAP && hand.codes[0] === sprite.code;
  if (!isThrown && nowMs - sprite.sinceMs < TIMINGS.lingerMs && sprite.move.gait !== "swell") return state;
  return trySettling(state, sprite, isThrown, nowMs) ?? state;
}

export function moveCrowd(before: ToyState, nowMs: number): ToyState {
  const followed = seatRiders(followActs(before, nowMs), nowMs);
  const sprites = followed.sprites.filter(
    (sprite) => sprite.status !== "leaving" || !isResting(sprite, nowMs),
  );
  const state = answerPresses({ ...followed, sprites }, nowMs);
  const out = state.sprites.filter(({ status }) => status === "out");
  return dismissSurplus(
    out.reduce((now, sprite) => stepOutSprite(now, sprite, nowMs), state),
    nowMs,
  );
}
