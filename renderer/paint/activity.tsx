import "./paint.css";
import { computed, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import {
  fitted,
  isAtRest,
  shownSize,
  startEasel,
  stepEasel,
  type EaselEffect,
  type EaselEvent,
  type EaselSetup,
  type Painting,
  type Tool,
} from "#app/paint";
import type { Mount } from "../activity/activity";
import { classes, elementOf, renderInto } from "../ui/dom";
import { onEnd, watch } from "../ui/lifetime";
import { Brush, fillOf, Invitation, RainbowFill } from "./art";
import { ChildPages } from "./child-pages";
import { stampsAmong } from "./draw-painting";
import { paintInput } from "./input";
import { KeyStamps } from "./key-stamps";
import { Paper } from "./paper";
import { playEffect } from "./sounds";
import { Pots, Tools } from "./tools-view";
import { WallView, type WallPart } from "./wall-view";

/** A crash costs at most this much painting. */
const SAVE_GAP_MS = 200;

/** Joins `stepEasel` to the page: input goes in, and once a frame its state is drawn and saved. */
export const mount: Mount = async (element, context) => {
  const { state, isPaused, frames, sound, lifetime } = context;
  const pages = new ChildPages(context.paintings, state.peek().child.id);
  const opened = await pages.open();
  if (lifetime.aborted) return () => undefined;

  renderInto(
    element,
    // A click leaves the focus where it was, so that a gamepad's buttons go on stamping.
    <div
      class={classes("screen paint", { begun: opened.marks.length > 0 })}
      onMouseDown={(event) => event.preventDefault()}
    >
      <h1 class="unseen">{computed(() => state.value.strings.screens.paint)}</h1>
      <RainbowFill />
      <div class="paint-desk">
        <div class="paint-paper">
          <canvas class="dry" />
          <div class="wet" />
          <canvas class="old-page" width={0} />
          <Invitation />
          <div class="paint-brush" hidden />
        </div>
      </div>
      <div class="paint-buttons" />
    </div>,
    lifetime,
  );
  const [root, brush] = [elementOf(element, ".paint"), elementOf(element, ".paint-brush")];

  const paper = new Paper(elementOf(element, ".paint-desk"), pages.photos, lifetime);
  const keys = new KeyStamps(state, pages.photos, paper);
  const isCalm = computed(() => state.value.isCalm);
  const setupFor = (painting: Painting): EaselSetup => ({
    aspect: paper.aspect,
    paper: paper.layOut(fitted(painting, paper)),
    isCalm: isCalm.peek(),
  });

  const easel = signal(startEasel(opened, setupFor(opened)));
  const wall = signal<WallPart>();
  const isAwake = signal(true);
  let savedAtMs = -Infinity;

  function send(event: EaselEvent): void {
    if (lifetime.aborted && event.type !== "leave") return;
    const next = stepEasel(easel.peek(), event, performance.now());
    easel.value = next;
    isAwake.value = true;
    const busy = String(next.isBusy || next.waitingTool !== undefined);
    if (root.ariaBusy !== busy) root.ariaBusy = busy;
    for (const effect of next.effects) {
      playEffect(context, effect, keys);
      void carryOut(effect);
    }
    if (event.type === "leave") pages.save(next.painting);
  }

  function layOut(): void {
    // A window that is hidden may have no size.
    if (innerWidth * innerHeight === 0) return;
    send({ type: "setup", setup: setupFor(easel.peek().painting) });
    // No frames come while the panel is in front, and the page should show behind it.
    paper.show(easel.peek(), performance.now());
  }

  async function turnPage(takeUp: number | undefined): Promise<void> {
    const painting = await pages.turn(easel.peek().painting, takeUp);
    await Promise.all(stampsAmong(painting?.marks ?? []).map((stamp) => paper.art.load(stamp)));
    if (lifetime.aborted) return;
    if (painting && !wall.peek()) paper.fadeOldPage();
    if (painting) pages.follow(painting);
    wall.value = undefined;
    send({ type: "done", painting });
    layOut();
    await pages.lookAtNewest(true);
  }

  async function carryOut(effect: EaselEffect): Promise<void> {
    if (effect.type === "stamped") await keys.keep(effect.design);
    else if (effect.type === "turnPage") await turnPage(effect.takeUp);
    else if (effect.type === "hangCopy") {
      await pages.hangCopy(effect.painting);
      await pages.lookAtNewest(true);
    } else if (effect.type === "showWall") {
      wall.value = await (effect.part === undefined ? undefined : pages.wallPart(effect.part));
      send({ type: "done" });
    }
  }

  frames(isAwake, () => {
    send({ type: "frame" });
    const [now, nowMs] = [easel.peek(), performance.now()];
    const needsFrame = paper.show(now, nowMs);
    const { width, height } = now.painting;
    if (now.painting.marks.length > 0) root.classList.toggle("begun", true);
    brush.hidden = !now.brush;
    if (now.brush) {
      brush.style.translate = `${(100 * now.brush.x) / width}cqw ${(100 * now.brush.y) / height}cqh`;
      brush.style.scale = shownSize(now.brush, nowMs).toFixed(2);
    }
    if (nowMs - savedAtMs >= SAVE_GAP_MS && !pages.isSaved(now.painting)) {
      pages.save(now.painting);
      savedAtMs = nowMs;
    }
    isAwake.value = needsFrame || !isAtRest(now) || !pages.isSaved(now.painting);
  });

  const input = paintInput(root, context, { keys, send, isAtWall: () => easel.peek().isAtWall });
  const paint = computed(() => easel.value.paint);
  const canUndo = computed(() => easel.value.painting.marks.length > 0);
  const canTurn = computed(() => easel.value.painting.marks.length > 0 && !pages.isWallFull.value);
  const forSwitches = { swirl: () => send({ type: "swirl" }), stamp: input.stampAnyKey };
  const use = (tool: Tool): void => send({ type: "tool", tool });

  function Buttons(): JSX.Element {
    const { strings, settings } = state.value;
    const shared = { words: strings.paint, paint: paint.value, use };
    if (wall.value) return <WallView {...shared} wall={wall.value} />;
    return (
      <>
        <Pots {...shared} />
        <Tools
          {...shared}
          canUndo={canUndo.value}
          canTurn={canTurn.value}
          newest={pages.newest.value}
          forSwitches={settings.switches > 0 ? forSwitches : undefined}
        />
      </>
    );
  }
  renderInto(elementOf(element, ".paint-buttons"), <Buttons />, lifetime);
  const LoadedBrush = (): JSX.Element => (
    <svg viewBox="-4 -66 70 70" aria-hidden="true">
      <Brush fill={fillOf(paint.value)} />
    </svg>
  );
  renderInto(brush, <LoadedBrush />, lifetime);

  addEventListener("resize", layOut, { signal: lifetime });
  onEnd(lifetime, isCalm.subscribe(layOut));
  watch(lifetime, () => {
    if (isPaused.value) untracked(() => send({ type: "leave" }));
    // The parent may have added photos in the panel.
    else untracked(() => void keys.prepare(lifetime));
  });
  onEnd(lifetime, () => send({ type: "leave" }));
  sound.prepare("harp");
  void pages.lookAtNewest(false);
  return input.handle;
};
