import "./tennis.css";
import { isPressed } from "#app/input";
import { sidePressOf } from "#app/tennis";
import type { Mount } from "../activity/activity";
import { elementOf, renderInto } from "../ui/dom";
import { watch } from "../ui/lifetime";
import { steering } from "../activity/steering";
import { Court } from "./court";
import { Match } from "./match";
import { RallyPainter } from "./painter";
import { SAVED_TENNIS } from "./saved";

export const mount: Mount = async (element, context) => {
  context.sound.prepare("piano");
  const match = new Match(await context.openSaved(SAVED_TENNIS), context);
  renderInto(element, <Court match={match} context={context} />, context.lifetime);
  match.painter = new RallyPainter(elementOf(element, ".court"));
  // The choices would hide a player who has run to the net.
  watch(context.lifetime, () => {
    if (match.view.value.choices && match.isBetweenGames) match.painter?.sendPlayersBack();
  });
  const steer = steering(element, context);

  return (input) => {
    const isTouch = input.type === "pointer" && input.phase === "down";
    if (!match.isBetweenGames) {
      if (isTouch || isPressed(input)) match.press(sidePressOf(input, context.state.value.settings.switches));
    } else if (isTouch && match.now.value.choices) {
      // A touch beside the cards puts them away.
      if (!document.elementFromPoint(input.x * innerWidth, input.y * innerHeight)?.closest(".sheet"))
        match.showChoices(undefined);
    } else if (isTouch || (!steer(input) && isPressed(input))) match.start();
  };
};
