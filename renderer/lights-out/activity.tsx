import "./lights-out.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { isPressed } from "#app/input";
import { hasGiftToShow } from "#app/lights-out";
import type { Mount } from "../activity/activity";
import { renderInto } from "../ui/dom";
import { NightSky } from "./art/night-sky";
import { steering } from "../activity/steering";
import { BoardPage } from "./board-page";
import { BuildPage } from "./build-page";
import { Builder } from "./builder";
import { ChooseDraftPage, ChooseFreePlayPage } from "./choose-page";
import { GivePage } from "./give-page";
import { MapPage } from "./map-page";
import type { PageProps } from "./page-props";
import { Play } from "./play";
import { SAVED_PUZZLE } from "./saved";
import { Sounds } from "./sounds";
import { mapPage, type Page } from "./view";

/** Backspace, and a gamepad's left shoulder button. */
const UNDO_CODES = ["Backspace", "Button4"];
/** A key that opened a page or a house does nothing for this long, or its second tap would press something there. */
const DOUBLE_PRESS_MS = 400;

function pageOf(props: PageProps): JSX.Element {
  const { page } = props.view;
  switch (page.kind) {
    case "board":
      return <BoardPage {...props} />;
    case "build":
      return <BuildPage {...props} />;
    case "map":
      return <MapPage {...props} shown={page.street} turns={page.turns} />;
    case "chooseFreePlay":
      return <ChooseFreePlayPage {...props} />;
    case "chooseDraft":
      return <ChooseDraftPage {...props} choice={page.choice} />;
    case "give":
      return <GivePage {...props} puzzle={page.puzzle} givenTo={page.givenTo} />;
  }
}

export const mount: Mount = async (element, context) => {
  const { state, lifetime } = context;
  renderInto(element, <NightSky isStarry={false} />);
  const progress = await context.openSaved(SAVED_PUZZLE);
  const opensOnMap = !state.value.givenPuzzle && hasGiftToShow(progress.value);
  const page = signal<Page>(opensOnMap ? mapPage(progress.value) : { kind: "board" });
  const sounds = new Sounds(context);
  const play = new Play(progress, page, sounds, context);
  const builder = new Builder(progress, page, sounds, context);
  const Pages = (): JSX.Element => pageOf({ view: play.view.value, play, builder, state: state.value });
  renderInto(element, <Pages />, lifetime);

  const steer = steering(element, context);
  let opener = { code: "", atMs: -Infinity };
  return (input) => {
    if (!isPressed(input)) return void steer(input);
    if (input.code === opener.code && performance.now() - opener.atMs < DOUBLE_PRESS_MS) return;
    const { scene } = play;
    if (!UNDO_CODES.includes(input.code)) steer(input);
    else if (page.value.kind === "build") builder.undo();
    else play.step("undo");
    if (play.scene !== scene) opener = { code: input.code, atMs: performance.now() };
  };
};
