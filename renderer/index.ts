import "./ui/base.css";
import { computed, effect } from "@preact/signals";
import { h } from "preact";
import { isRightToLeft } from "#app/base";
import { CALM_REPAINT_GAP_MS, Pacer, REPAINT_GAP_MS } from "#app/flash";
import { followMain } from "./state/app-state";
import { Mixer } from "./sound/mixer";
import { InputStream } from "./input";
import { loadPoses, loadShapes } from "./keys/pictures/shapes";
import { Controller } from "./kiosk/controller";
import { Shell } from "./kiosk/shell";
import { bridgeTo } from "./state/bridge";
import { elementOf, renderInto } from "./ui/dom";

const bridge = bridgeTo(window.playpen);

async function start(): Promise<void> {
  const shell = elementOf(document, "#shell");
  const input = new InputStream();
  const [state] = await Promise.all([followMain(bridge, input.keyboard), loadShapes()]);
  // Setting `lang`, even to what it is, makes Chromium style and paint the whole page again.
  computed(() => state.value.language).subscribe((language) => {
    document.documentElement.lang = language;
    // Right-to-left languages mirror only the grown-ups' screens, never a game.
    shell.dir = isRightToLeft(language) ? "rtl" : "ltr";
  });
  effect(() => void document.documentElement.classList.toggle("calm", state.value.isCalm));

  // A letter in a font that is still loading would be drawn late.
  const letters = computed(() => {
    const { book, secondBook } = state.value;
    return Object.keys({ ...book.letters, ...secondBook?.letters }).join("");
  });
  letters.subscribe((text) => void document.fonts.load("700 1em Andika", `1${text}`));

  const pacer = new Pacer(
    { now: () => performance.now(), after: (delayMs, run) => setTimeout(run, delayMs) },
    () => (state.peek().isCalm ? CALM_REPAINT_GAP_MS : REPAINT_GAP_MS),
    // A screen reader should wait for what is on its way.
    (isWaiting) => (document.body.ariaBusy = String(isWaiting)),
  );
  const root = elementOf(document, "#screen");
  const controller = new Controller(root, { bridge, state, pacer, mixer: new Mixer(state, bridge) }, input);
  renderInto(shell, h(Shell, { controller }));
  bridge.answerPings();
  requestAnimationFrame(() => requestIdleCallback(() => void loadPoses(), { timeout: 500 }));
}

void start();
