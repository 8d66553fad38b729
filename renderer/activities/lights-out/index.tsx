import "./lights-out.css";
import type { JSX } from "preact";
import { isPress } from "#app/keyboard";
import type { Activity, ActivityContext } from "../../activity";
import { useStore } from "../../store";
import { renderInto } from "../../ui/dom";
import { steer } from "../../ui/focus";
import { NightSky } from "../../ui/night-sky";
import { BoardPage } from "./board-page";
import { FreePlayPage } from "./free-play-page";
import { MapPage } from "./map-page";
import { Tile } from "./pictures";
import { Play } from "./play";

function Pages({ play, context }: { readonly play: Play; readonly context: ActivityContext }): JSX.Element {
  const view = useStore(play.view);
  const props = { view, play, world: useStore(context.world), goHome: context.goHome };
  switch (view.page.kind) {
    case "board":
      return <BoardPage {...props} />;
    case "map":
      return <MapPage {...props} street={view.page.street} />;
    case "freePlay":
      return <FreePlayPage {...props} />;
  }
}

export const lightsOut: Activity = {
  Tile,
  wayHome: "ownButton",
  mount(element, context, signal) {
    renderInto(element, <NightSky isStarry={false} />, signal);
    let play: Play | undefined;
    void context.progress.loadProgress().then((progress) => {
      if (signal.aborted) return;
      play = new Play(progress, context, signal);
      renderInto(element, <Pages play={play} context={context} />);
    });
    return (input) => {
      const isUndo = input.code === "Backspace" && isPress(input) && play?.view.value.page.kind === "board";
      if (isUndo) play?.step("undo");
      else steer(element, input);
    };
  },
};
