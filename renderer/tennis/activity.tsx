import "./tennis.css";
import { halfOf, isPressed, switchEventOf, type Input } from "#app/input";
import { swingerOf, type Player } from "#app/tennis";
import type { Mount } from "../activity/activity";
import { elementOf, renderInto } from "../ui/dom";
import { watch } from "../ui/lifetime";
import { steering } from "../activity/steering";
import { Court } from "./court";
import { Match } from "./match";
import { RallyPainter } from "./painter";
import { SAVED_TENNIS } from "./saved";

/** The shoulder buttons, the stick's click and the four arrows under a gamepad's left hand. */
const LEFT_BUTTONS = [4, 6, 10, 12, 13, 14, 15].map((index) => `Button${index}`);

/** Whose half of the screen, keyboard or gamepad a press is on. Space is in neither. The first switch is the left player's. */
function halfOfPress(input: Input, switches: number): Player | undefined {
  if (!("code" in input)) return input.x < 0.5 ? "A" : "B";
  if (switches > 0 && switchEventOf(input.code, 2) === "step") return "A";
  if (input.type === "button") return LEFT_BUTTONS.includes(input.code) ? "A" : "B";
  const half = halfOf(input.code);
  return half && (half === "left" ? "A" : "B");
}

export const mount: Mount = async (element, context) => {
  context.sound.prepare("piano");
  const match = new Match(await context.openSaved(SAVED_TENNIS), context);
  renderInto(element, <Court match={match} context={context} />, context.lifetime);
  match.painter = new RallyPainter(elementOf(element, ".court"));
  // The choices would hide a player who has run to the net.
  watch(context.lifetime, () => {
    if (match.view.value.phase === "choosing" && match.isBetweenGames) match.painter?.sendPlayersBack();
  });
  const steer = steering(element, context);

  return (input) => {
    if (match.isBetweenGames) {
      if (!steer(input) && isPressed(input)) match.start();
    } else if (isPressed(input) || (input.type === "pointer" && input.phase === "down")) {
      const player = swingerOf(
        match.now.value.game.sides,
        halfOfPress(input, context.state.value.settings.switches),
      );
      if (player) match.swing(player);
    }
  };
};
