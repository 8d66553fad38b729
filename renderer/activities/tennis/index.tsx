import "./tennis.css";
import { halfOf, isPress } from "#app/keyboard";
import { PLAYERS, type Player, type Sides } from "#app/tennis";
import type { Activity } from "../../activity";
import { elementOf, renderInto } from "../../ui/dom";
import { steer } from "../../ui/focus";
import { Court } from "./court";
import { Match } from "./match";
import { rallyPainter } from "./painter";
import { Tile } from "./pictures";

/** Space is in both halves, so it swings only for somebody who plays alone. */
function playerOfKey(code: string, sides: Sides): Player | undefined {
  const half = halfOf(code);
  if (half) return half === "left" ? "A" : "B";
  const people = PLAYERS.filter((player) => !sides[player].isComputer);
  return people.length === 1 ? people[0] : undefined;
}

export const tennis: Activity = {
  Tile,
  wayHome: "heldHouse",
  mount(element, context, signal) {
    const match = new Match(context, signal);
    renderInto(element, <Court match={match} world={context.world} />, signal);
    match.painter = rallyPainter(elementOf(element, ".court"));
    element.addEventListener(
      "pointerdown",
      ({ clientX }) => match.swing(clientX < innerWidth / 2 ? "A" : "B"),
      { signal },
    );

    return (input) => {
      const { phase, sides } = match.state;
      if (phase === "ready") {
        if (!steer(element, input) && isPress(input)) match.start();
        return;
      }
      const player = playerOfKey(input.code, sides);
      if (player && isPress(input)) match.swing(player);
    };
  },
};
