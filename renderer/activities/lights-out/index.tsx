import "./lights-out.css";
import type { JSX } from "preact";
import { isPressed } from "#app/input";
import type { Mount, ActivityContext } from "../../activity";
import { renderInto } from "../../ui/dom";
import { NightSky } from "../../ui/night-sky";
import { steering } from "../../ui/steering";
import { BoardPage } from "./board-page";
import { BuildPage } from "./build-page";
import { ChoosePage } from "./choose-page";
import { MapPage } from "./map-page";
import { Play } from "./play";
import { SAVED_PUZZLE } from "./saved";

/** Backspace, and a gamepad's left shoulder button. */
const UNDO_CODES = ["Backspace", "Button4"];

function Pages({ play, context }: { readonly play: Play; readonly context: ActivityContext }): JSX.Element {
  const view = play.view.value;
  const props = { view, play, state: context.state.value, goHome: context.goHome };
  switch (view.page.kind) {
    case "board":
      return <BoardPage {...props} />;
    case "build":
      return <BuildPage {...props} />;
    case "map":
      return <MapPage {...props} shown={view.page.street} />;
    case "choose":
      return <ChoosePage {...props} purpose={view.page.purpose} />;
  }
}

export const mount: Mount = async (element, context) => {
  renderInto(element, <NightSky isStarry={false} hasHills={false} />);
  const play = new Play(await context.openSaved(SAVED_PUZZLE), context);
  renderInto(element, <Pages play={play} context={context} />, context.lifetime);
  const steer = steering(element, context);
  return (input) => {
    if (isPressed(input) && UNDO_CODES.includes(input.code)) play.step("undo");
    else steer(input);
  };
};
