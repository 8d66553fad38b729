import "./ui/base.css";
import { h } from "preact";
import { CALM_REPAINT_GAP_MS, Pacer, REPAINT_GAP_MS } from "#app/pacing";
import { Speech } from "./audio/speech";
import { Synth } from "./audio/synth";
import { Controller } from "./shell/controller";
import { ignoreStrayClicks, listenToKeys, trackInputKind } from "./shell/input";
import { Shell } from "./shell/shell";
import { elementOf, renderInto } from "./ui/dom";
import { followMain } from "./world";

async function start(): Promise<void> {
  const bridge = window.playpen;
  // A letter in a font that is still loading would be drawn late.
  void document.fonts.load("700 1em Andika", "AЯ");
  const world = await followMain(bridge);
  world.watch(({ language, isCalm }) => {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle("calm", isCalm);
  });

  const pacer = new Pacer(
    { now: () => performance.now(), after: (delayMs, run) => setTimeout(run, delayMs) },
    () => (world.value.isCalm ? CALM_REPAINT_GAP_MS : REPAINT_GAP_MS),
  );
  const stage = elementOf(document, "#stage");
  const controller = new Controller(stage, bridge, {
    world,
    pacer,
    synth: new Synth(world),
    speech: new Speech(world),
  });
  listenToKeys(bridge, controller);
  trackInputKind();
  ignoreStrayClicks(stage);
  renderInto(elementOf(document, "#shell"), h(Shell, { controller }));
  bridge.answerPings();
}

void start();
