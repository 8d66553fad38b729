import "./tennis.css";
import { isPressed } from "#app/input";
import { settingsFor } from "#app/settings";
import { castOf, sidePressOf, type CourtSwitches } from "#app/tennis";
import type { Mount } from "../activity/activity";
import type { AppState } from "../state/app-state";
import { elementOf, renderInto } from "../ui/dom";
import { watch } from "../ui/lifetime";
import { steering } from "../activity/steering";
import { Court } from "./court";
import { Match, type MatchView } from "./match";
import { RallyPainter } from "./painter";
import { SAVED_TENNIS } from "./saved";

/** Of two people the playing child is on the left. If they have no switches, their partner may. */
function switchesAt(
  { child, settings, familySettings }: AppState,
  { sides, partnerId }: MatchView,
): CourtSwitches {
  const partner = castOf(sides, partnerId, { child, children: settings.children }).B;
  if (settings.switches > 0 || partner.kind !== "child") return { ...settings, side: "A" };
  return { ...settingsFor(familySettings, partner.child), side: "B" };
}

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
      if (isTouch || isPressed(input))
        match.press(sidePressOf(input, switchesAt(context.state.value, match.now.value)));
    } else if (isTouch && match.now.value.choices) {
      // A touch beside the cards puts them away.
      if (!document.elementFromPoint(input.x * innerWidth, input.y * innerHeight)?.closest(".sheet"))
        match.showChoices(undefined);
    } else if (isTouch || (!steer(input) && isPressed(input))) match.start();
  };
};
