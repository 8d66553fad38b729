import { ballX, isBallInReach, PLAYERS, progressOf } from "#app/tennis";
import { elementOf } from "../../ui/dom";
import type { RallyPainter } from "./match";

/** In percent of the court's width and height; tennis.css puts the rackets at the same places. */
const RACKET_LEFT = 22;
const RACKET_SPAN = 56;
const RACKET_HEIGHT = 17;
const ARC_HEIGHT = 30;
const BOUNCE_AT = 0.72;

/** One arc over the net to the bounce, and a smaller one that peaks at the racket. */
function heightAt(progress: number, fromHeight: number): number {
  if (progress > BOUNCE_AT) return Math.max(0, RACKET_HEIGHT * (1 - ((progress - 1) / (1 - BOUNCE_AT)) ** 2));
  const along = progress / BOUNCE_AT;
  return fromHeight * (1 - along) + 4 * ARC_HEIGHT * along * (1 - along);
}

const SWING: Keyframe[] = [{ rotate: "0deg" }, { rotate: "55deg", offset: 0.25 }, { rotate: "0deg" }];

/** Moves the ball and the rackets directly, once a frame, without going through Preact. */
export function rallyPainter(court: HTMLElement): RallyPainter {
  const ball = elementOf(court, ".ball");
  const shadow = elementOf(court, ".ball-shadow");
  const players = { A: elementOf(court, ".player.a"), B: elementOf(court, ".player.b") };
  let flightStartMs = 0;
  let fromHeight = RACKET_HEIGHT;
  let height = RACKET_HEIGHT;
  return {
    draw(rally) {
      const { flight, nowMs } = rally;
      if (flight.startMs !== flightStartMs) fromHeight = rally.hits === 0 ? RACKET_HEIGHT : height;
      flightStartMs = flight.startMs;
      height = heightAt(progressOf(flight, nowMs), fromHeight);
      const left = `${RACKET_LEFT + RACKET_SPAN * ballX(flight, nowMs)}cqw`;
      ball.style.translate = `${left} ${-height}cqh`;
      shadow.style.translate = `${left} 0`;
      for (const player of PLAYERS) {
        const { classList } = players[player];
        classList.toggle("receiving", flight.to === player && rally.hits > 0);
        classList.toggle("cued", isBallInReach(rally, player));
        classList.toggle("recovering", nowMs < rally.readyAtMs[player]);
      }
    },
    showSwing(player) {
      elementOf(players[player], ".racket").animate(SWING, { duration: 420, easing: "ease-out" });
    },
  };
}
