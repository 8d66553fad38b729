/* A switch in a family. The page's buttons are stood in for, and all else is real: main's session, the recogniser and the ring. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterRingChoice,
  isPressed,
  isSwitchAwake,
  NOTHING_PRESSED,
  recognise,
  ringStops,
  startScan,
  stepScan,
} from "#app/input";
import { switchUseOn } from "#app/settings";
import { Session } from "../../../main/session";
import { THREE_CHILDREN } from "../../support/children";
import { scratchFolder } from "../../support/processes";
import { openSettings, openStorage } from "../../support/storage";

const [MIA, BEN, ADA] = THREE_CHILDREN;
const withSwitch = (child, clickIsSwitch) => ({ ...child, settings: { switches: 1, clickIsSwitch } });

/** `groupSizes` are the buttons of whichever activity is open. */
function family(children, groupSizes = []) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ version: 1, welcomed: true, children }));
  const storage = openStorage(folder, openSettings(folder, {}));
  const session = new Session({
    launch: { overrides: {}, windowed: true },
    systemLanguages: ["en"],
    storage,
  } as never);
  const use = () => switchUseOn(session.run.screen, storage.settings.current, session.run.childId);
  let [state, nowMs, under] = [NOTHING_PRESSED, 0, undefined];

  function stops() {
    const { activities, canSwitch } = session.settingsInForce;
    if (!isSwitchAwake(state, use())) return [];
    if (use().screen === "siblings") return ringStops([], `face ${use().childId}`);
    if (session.run.screen !== "home")
      return ringStops(
        groupSizes.map((size) => Array(size).fill("play")),
        canSwitch ? "open home" : null,
      );
    const tiles = session.run.childId ? activities.map((id) => [`open ${id}`]) : [];
    return ringStops([...tiles, children.map(({ id }) => `face ${id}`)], null);
  }
  const sizes = () => stops().map(({ length }) => Math.max(1, length));
  let scan = startScan(sizes());

  function click(button) {
    const [kind, name] = button.split(" ");
    if (kind === "face") session.pickFace(name);
    if (kind === "open") session.showScreen(name);
    scan = startScan(sizes());
  }
  function send(input) {
    const box = { left: 0, top: 0, right: 100, bottom: 100 };
    const sceneOf = () => ({
      at: { x: 50, y: 50 },
      target: under && { button: under, box },
      buttons: [],
      isFace: under?.startsWith("face"),
    });
    const wasAwake = isSwitchAwake(state, use());
    const step = recognise(state, input, { use: use(), sceneOf }, (nowMs += 400));
    state = step.state;
    if (!wasAwake) scan = startScan(sizes());
    for (const outcome of step.outcomes) {
      if (outcome.type === "press") click(outcome.button);
      if (!isPressed(outcome) || stops().length === 0) continue;
      const { pressed, scan: next } = stepScan(scan, "choose", sizes());
      const chosen = pressed && stops()[pressed.group][pressed.button];
      scan = next;
      if (!chosen) continue;
      state = afterRingChoice(state);
      click(chosen);
    }
  }
  const mouse = (phase) => send({ type: "pointer", device: "mouse", id: 1, phase });
  return {
    session,
    where: () => `${session.run.childId} ${session.run.screen}`,
    lit: () => (stops()[scan.group] ?? []).filter((_, at) => (scan.button ?? at) === at),
    hasRing: () => stops().length > 0,
    step: () => ((nowMs += 2000), (scan = stepScan(scan, "step", sizes()).scan)),
    wait: (durationMs) => (nowMs += durationMs),
    restOn: (button) => ((under = button), mouse("move")),
    clickMouse: () => ["down", "up"].forEach(mouse),
    pressKey: (code = "Space") =>
      ["down", "up"].forEach((phase) => send({ type: "key", code, phase, repeat: false })),
  };
}

test.for([
  ["second", [ADA, withSwitch(BEN, true)]],
  ["first", [withSwitch(BEN, true), ADA]],
])(
  "when the child with a click for a switch is %s, each of two children gets to their own face",
  ([, children]) => {
    const home = family(children);
    home.restOn(`face ${ADA.id}`);
    home.clickMouse();
    expect(home.where()).toBe(`${ADA.id} home`);

    // The pointer still lies on the sibling's face.
    home.wait(10_000);
    while (home.lit().length < 2) home.step();
    home.clickMouse();
    while (home.lit()[0] !== `face ${BEN.id}`) home.step();
    home.clickMouse();
    expect(home.where()).toBe(`${BEN.id} home`);
  },
);

test("a sibling's own play brings no ring, and ends one", () => {
  const home = family([ADA, withSwitch(BEN, true)]);
  home.session.handOver(ADA.id, "paint");
  home.restOn("play");
  for (let count = 0; count < 5; count++) home.clickMouse();
  for (const code of ["Space", "Space", "KeyA", "Enter", "Space"]) home.pressKey(code);
  expect(home.hasRing()).toBe(false);
  home.pressKey();
  expect(home.hasRing()).toBe(true);
  home.pressKey("KeyA");
  expect(home.hasRing()).toBe(false);
});

test("from every child's screen, one switch alone gets back to its own child's Home", () => {
  const arbitrary = fc.record({
    siblings: fc.shuffledSubarray([MIA, ADA], { minLength: 1 }),
    place: fc.nat(2),
    isClick: fc.boolean(),
    playing: fc.nat(2),
    activity: fc.nat(5),
    groupSizes: fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 4 }),
    slips: fc.array(fc.nat(6), { maxLength: 6 }),
  });
  fc.assert(
    fc.property(arbitrary, ({ siblings, place, isClick, playing, activity, groupSizes, slips }) => {
      const children = siblings.toSpliced(place, 0, withSwitch(BEN, isClick));
      const home = family(children, groupSizes);
      const press = isClick ? home.clickMouse : home.pressKey;
      if (children[playing]) home.session.pickFace(children[playing].id);
      home.session.showScreen(home.session.settingsInForce.activities[activity] ?? "home");
      for (const steps of slips) {
        for (let step = 0; step < steps; step++) home.step();
        press();
      }
      // The child presses until a ring comes, and then waits for it to reach the house or their face.
      for (let turn = 0; turn < 60 && home.where() !== `${BEN.id} home`; turn++) {
        const isWanted = home.lit().some((button) => ["open home", `face ${BEN.id}`].includes(button));
        if (isWanted || !home.hasRing()) press();
        else home.step();
      }
      expect(home.where()).toBe(`${BEN.id} home`);
    }),
  );
});

test("a child with one switch, who slips onto a sibling who has two, gets back to their own face", () => {
  const home = family([withSwitch(BEN, true), { ...ADA, settings: { switches: 2 } }]);
  home.session.pickFace(ADA.id);
  for (let turn = 0; turn < 30 && home.where() !== `${BEN.id} home`; turn++) {
    if (home.lit().includes(`face ${BEN.id}`)) home.clickMouse();
    else home.step();
  }
  expect(home.where()).toBe(`${BEN.id} home`);
});

test("a sibling who drums on Space loses no press to the bounce filter", () => {
  const use = { switches: 1, ignoreRepeatsMs: 300, clickIsSwitch: false, screen: "siblings" };
  let state = NOTHING_PRESSED;
  const gapsMs = [0, 900, 1800, 2700, 2800, 2900, 3000];
  const heard = gapsMs.flatMap((atMs) =>
    ["down", "up"].flatMap((phase) => {
      const step = recognise(state, { type: "key", code: "Space", phase, repeat: false }, { use }, atMs);
      state = step.state;
      return step.outcomes;
    }),
  );
  expect(heard).toHaveLength(2 * gapsMs.length);
});
