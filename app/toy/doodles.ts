/* The pointer, fingers, sticks and the wheel: ribbons, bubbles and the harp. */
import { keyAt, type KeyPlace } from "#app/input";
import { pentatonicNote } from "#app/sound";
import { clamp, type Point } from "#app/base";
import { endOf, standing, type Move } from "./moves";
import { paceOf, tryChanges, tryMoves } from "./permission";
import { withDot } from "./presses";
import { animateInPlace } from "./acts";
import { spritesUnder } from "./figures";
import { withLastTime, withSounds, type Pen, type ToyState } from "./state";
import { TIMINGS } from "./timings";

/** The harp's strings stand side by side across the screen, the lowest on the left. */
export const STRINGS = 12;
/** Moving up and down one string plucks it again after this share of the screen. */
const PLUCK_DISTANCE = 0.12;
/** Of the screen, for each reading of a stick that leans all the way. */
const STICK_SPEED = 0.014;
/** In notches. A touchpad scrolls in much smaller steps than a wheel. */
const WHEEL_STEP = 0.4;
/** A share of the screen's shorter side. */
const RIBBON_WIDTH = 0.028;
const MOST_RIBBON_PARTS = 240;
const MOST_BUBBLES = 16;
/** A bubble is an outline, so a pixel that it passes changes at both sides of it, twice. */
const BUBBLE = { edges: 4, height: 1 };

export const ribbonWidthOf = (aspect: number): number => RIBBON_WIDTH * Math.min(1, aspect);
const within = (value: number): number => clamp(value, 0.01, 0.99);
const stringAt = ({ x }: KeyPlace): number => Math.floor(within(x) * STRINGS);
export const pointOf = ({ setup }: ToyState, { x, y }: KeyPlace): Point => ({ x: x * setup.land.aspect, y });

function tryPlucking(state: ToyState, string: number, place: KeyPlace, nowMs: number): ToyState | undefined {
  if (nowMs - state.last.harpMs < TIMINGS.harpGapMs) return undefined;
  const marked = withDot(
    withLastTime(state, "harpMs", nowMs),
    keyAt({ x: string / STRINGS, y: 0.3 }),
    place,
    nowMs,
  );
  return withSounds(marked, { type: "harp", note: pentatonicNote(string) });
}

function withRibbon(state: ToyState, from: Point, to: Point, nowMs: number): ToyState {
  const { aspect } = state.setup.land;
  const width = ribbonWidthOf(aspect);
  const [across, down] = [Math.abs(to.x - from.x) + width, Math.abs(to.y - from.y) + width];
  const [left, top] = [Math.min(from.x, to.x) - width / 2, Math.min(from.y, to.y) - width / 2];
  const box = { left: left / aspect, right: (left + across) / aspect, top, bottom: top + down };
  const count = (width * Math.hypot(to.x - from.x, to.y - from.y)) / (across * down);
  const changes = [nowMs, nowMs + TIMINGS.ribbonMs].map((atMs) => ({ box, atMs, count }));
  const allowed = state.ribbons.length < MOST_RIBBON_PARTS && tryChanges(state, changes, "decoration", nowMs);
  return allowed ? { ...allowed, ribbons: [...state.ribbons, { from, to, atMs: nowMs }] } : state;
}

export function withPen(state: ToyState, name: string, pen: Pen | undefined): ToyState {
  const pens = new Map(state.pens);
  if (pen) pens.set(name, pen);
  else pens.delete(name);
  return { ...state, pens };
}

/** Draws a ribbon behind the pen, plucks each harp string that it crosses, and wriggles any picture that it touches. */
export function movePen(before: ToyState, name: string, place: KeyPlace, nowMs: number): ToyState {
  const pen = before.pens.get(name);
  const to = pointOf(before, place);
  const from = pen && nowMs - pen.movedMs < TIMINGS.ribbonBreakMs ? pointOf(before, pen.place) : to;
  const drawn = before.setup.look === "flashcards" ? before : withRibbon(before, from, to, nowMs);
  const state = spritesUnder(drawn, to, nowMs).reduce(
    (now, each) => animateInPlace(now, each, "wriggle", nowMs),
    drawn,
  );
  const last = pen?.pluckedAt;
  const isFar = !last || stringAt(last) !== stringAt(place) || Math.abs(last.y - place.y) > PLUCK_DISTANCE;
  const plucked = isFar ? tryPlucking(state, stringAt(place), place, nowMs) : undefined;
  return withPen(plucked ?? state, name, { place, movedMs: nowMs, pluckedAt: plucked ? place : last });
}

export function leanStick(state: ToyState, name: string, lean: KeyPlace, nowMs: number): ToyState {
  const { x, y } = state.pens.get(name)?.place ?? { x: 0.5, y: 0.5 };
  const place = { x: within(x + lean.x * STICK_SPEED), y: within(y + lean.y * STICK_SPEED * 1.5) };
  return place.x === x && place.y === y ? state : movePen(state, name, place, nowMs);
}

/** Two bubbles, which fan out in a direction that turns with the string. Where nothing may move, they only fade. */
function withBubbles(state: ToyState, origin: Point, string: number, rise: number, nowMs: number): ToyState {
  const unit = Math.min(1, state.setup.land.aspect);
  return [0, 1].reduce((now, index) => {
    const turn = 2 * Math.PI * ((5 * string) / STRINGS + index / 2);
    const size = (0.09 - 0.036 * index) * unit;
    const end = {
      x: origin.x + 0.16 * unit * Math.sin(turn),
      y: origin.y + size / 2 + rise * unit * (0.26 + 0.1 * Math.cos(turn)),
    };
    const { mayMove } = paceOf(now);
    const move: Move = {
      gait: mayMove ? "float" : "fade",
      from: standing(mayMove ? { x: origin.x, y: origin.y + size / 2, size } : { ...end, size }),
      to: { ...standing({ ...end, size }), opacity: 0 },
      startMs: nowMs,
      durationMs: TIMINGS.bubbleMs,
      vigour: 0,
    };
    const allowed =
      now.bubbles.length < MOST_BUBBLES && tryMoves(now, [{ move, body: BUBBLE }], "decoration", nowMs);
    return allowed ? { ...allowed, bubbles: [...now.bubbles, { move, hue: (360 * string) / STRINGS }] } : now;
  }, state);
}

/** Scrolling away from the player goes up the scale, and wraps around at either end. */
export function rollWheel(state: ToyState, steps: number, place: KeyPlace, nowMs: number): ToyState {
  const travel = state.wheel.travel + Math.abs(steps);
  const string = (state.wheel.string - Math.sign(steps) + STRINGS) % STRINGS;
  const plucked = travel >= WHEEL_STEP ? tryPlucking(state, string, place, nowMs) : undefined;
  if (!plucked) return { ...state, wheel: { ...state.wheel, travel } };
  const rolled = { ...plucked, wheel: { string, travel: 0 } };
  if (state.setup.look === "flashcards") return rolled;
  return withBubbles(rolled, pointOf(state, place), string, steps < 0 ? -1 : 1, nowMs);
}

export function dropFadedDoodles(state: ToyState, nowMs: number): ToyState {
  return {
    ...state,
    ribbons: state.ribbons.filter(({ atMs }) => nowMs - atMs < TIMINGS.ribbonMs),
    bubbles: state.bubbles.filter(({ move }) => endOf(move) > nowMs),
    effects: state.effects.filter(({ name, atMs }) => nowMs - atMs < TIMINGS.effectMs[name]),
    dots: state.dots.filter(({ atMs }) => nowMs - atMs < TIMINGS.dotMs),
  };
}
