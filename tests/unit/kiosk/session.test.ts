import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { speaksSystemLanguage } from "#app/base";
import { timeLeftMs } from "#app/kiosk";
import { defaultSettings } from "#app/settings";
import { Session } from "../../../main/session";
import { snapshotOf } from "../../../main/snapshot";
import { THREE_CHILDREN } from "../../support/children";
import { scratchFolder } from "../../support/processes";
import { openSettings, openStorage } from "../../support/storage";

const [MIA, BEN, ADA] = THREE_CHILDREN;
const timed = (child, timerMinutes: number) => ({ ...child, settings: { timerMinutes } });

function start(settings: object, systemLanguages = ["en-GB"]) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ version: 1, welcomed: true, ...settings }));
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  const defaultsFor = (chosen) => defaultSettings(chosen, speaksSystemLanguage(systemLanguages));
  const storage = openStorage(folder, openSettings(folder, {}, defaultsFor));
  const parts = { launch: { overrides: {}, windowed: true }, about: { folder }, systemLanguages, storage };
  const session = new Session(parts as never);
  onTestFinished(() => clock.mockRestore());
  return {
    session,
    now: () => snapshotOf({ ...parts, session, family: {}, lockStatus: {} } as never),
    pass: (minutes: number) => {
      nowMs += minutes * 60_000;
      session.send({ type: "tick" });
    },
  };
}

describe("a child's set-up", () => {
  test.for([
    ["baby", ["toy"], "toy", false],
    ["toddler", ["toy", "paint", "letters", "tennis"], "home", true],
    ["older", ["toy", "paint", "letters", "lights-out", "tennis"], "home", true],
  ])("the age %s fills it in, over the family's", ([age, activities, screen, speak]) => {
    const { now } = start({
      startWith: "tennis",
      canSwitch: false,
      look: "contrast",
      children: [{ ...MIA, age }],
    });
    expect(now()).toMatchObject({
      screen,
      settings: { activities, speak, scale: "pentatonic", look: "contrast" },
    });
    expect(now().settings.canSwitch).toBe(screen === "home");
  });

  test("a choice outlasts a sibling's, and a new age erases none", () => {
    const { session, now } = start({ children: [MIA, BEN] });
    session.updateChild({ id: "1", settings: { scale: "songs", look: "contrast" } });
    session.updateChild({ id: "2", settings: { look: "flashcards" } });
    expect(now().settings).toMatchObject({ scale: "songs", look: "contrast" });
    session.updateChild({ id: "1", age: "toddler" });
    expect(now().child).toEqual({ ...MIA, age: "toddler", settings: { scale: "songs", look: "contrast" } });
  });

  test("a new age keeps Start with and what was switched off, and adds what the child has grown into", () => {
    const { session, now } = start({
      children: [{ ...BEN, settings: { startWith: "paint", activities: ["toy", "paint"] } }],
    });
    session.updateChild({ id: BEN.id, age: "older" });
    expect(now().settings).toMatchObject({ startWith: "paint", activities: ["toy", "paint", "lights-out"] });
  });

  test("Undo moves the timer and the screen as the change did", () => {
    const { session, now } = start({ children: [BEN] });
    session.updateChild({ id: BEN.id, settings: { timerMinutes: 5, activities: ["paint"] } });
    expect([now().minutesLeft, now().screen]).toEqual([5, "paint"]);
    session.settings.undo();
    expect([now().minutesLeft, now().settings.canSwitch]).toEqual([undefined, true]);
  });

  test.for([
    [{ startWith: "toy", canSwitch: false }, "toy", false],
    [{ startWith: "tennis", canSwitch: true }, "tennis", true],
    [{ startWith: "home", canSwitch: false }, "home", false],
    [{ startWith: "toy", canSwitch: false, findLetter: true }, "letters", false],
  ] as const)("the released settings %j start in %s, as they did", ([stored, screen, canSwitch]) => {
    const children = [MIA, BEN].map(({ id, face }) => ({ id, face }));
    expect(start({ ...stored, children }).now()).toMatchObject({
      screen,
      settings: { canSwitch, scale: "piano", speak: false },
    });
  });

  test("an only child who had Find the letter starts in Letters, and siblings are asked who plays", () => {
    const children = [MIA, BEN].map(({ id, face }) => ({ id, face }));
    expect(start({ findLetter: true }).now().screen).toBe("letters");
    expect(start({ findLetter: true, children }).now().screen).toBe("home");
  });

  test("until a face is picked, a stray key does not shut anybody in the baby's toy", () => {
    const { session, now } = start({ children: [MIA, BEN] });
    session.showScreen("toy");
    expect(now()).toMatchObject({ screen: "toy", settings: { canSwitch: true } });
    session.showScreen("home");
    expect(now().screen).toBe("home");
    session.pickFace(MIA.id);
    expect(now()).toMatchObject({ screen: "toy", settings: { canSwitch: false } });
  });

  test("no screen shows that the child may not have", () => {
    const { session, now } = start({ children: THREE_CHILDREN });
    expect(now()).toMatchObject({ screen: "home", isChildChosen: false });
    session.pickFace(BEN.id);
    session.showScreen("lights-out");
    expect(now().screen).toBe("home");
    session.showScreen("paint");
    session.updateChild({ id: BEN.id, settings: { activities: ["toy", "tennis"] } });
    expect(now().screen).toBe("home");
    session.pickFace(MIA.id);
    session.showScreen("home");
    expect(now().screen).toBe("toy");
  });

  test("removing the child who is playing asks who plays next; removing another changes nothing", () => {
    const { session, now } = start({ children: [...THREE_CHILDREN, { ...ADA, id: "4" }] });
    session.handOver(ADA.id, "lights-out");
    session.removeChild("4");
    expect(now()).toMatchObject({ screen: "lights-out", child: { id: ADA.id } });
    session.removeChild(ADA.id);
    expect(now()).toMatchObject({ screen: "home", isChildChosen: false });
    session.removeChild(BEN.id);
    session.removeChild(MIA.id);
    expect(now()).toMatchObject({ screen: "toy", settings: { children: [MIA] } });
  });
});

describe("the timer", () => {
  const children = [timed(BEN, 10), timed(ADA, 30), timed({ ...ADA, id: "4" }, 0)];

  test("the first face brings its own, and Hand over starts one afresh", () => {
    const { session, now, pass } = start({ children });
    session.pickFace(ADA.id);
    pass(5);
    expect(now().minutesLeft).toBe(25);
    session.pickFace(BEN.id);
    expect(now().minutesLeft).toBe(10);
    session.handOver("4");
    expect(now().minutesLeft).toBeUndefined();
  });

  test("once play has begun, no change of faces lengthens it", () => {
    const step = fc.record({ id: fc.constantFrom("2", "3", "4"), minutes: fc.nat(8) });
    fc.assert(
      fc.property(fc.option(fc.constantFrom("2", "3", "4")), fc.array(step), (first, steps) => {
        const { session, pass } = start({ children });
        const leftMs = () => timeLeftMs(session.run) ?? Infinity;
        if (first) session.pickFace(first);
        else session.showScreen("toy");
        for (const { id, minutes } of steps) {
          pass(minutes);
          const beforeMs = leftMs();
          session.pickFace(id);
          expect(leftMs()).toBeLessThanOrEqual(beforeMs);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("after the rest, the gate gives the playing child's own time", () => {
    const { session, now, pass } = start({ children });
    for (const { id } of [BEN, ADA]) session.pickFace(id);
    pass(10);
    expect(now().stage).toBe("goodnight");
    session.setGatePassed(true);
    expect(now()).toMatchObject({ stage: "play", minutesLeft: 30 });
  });
});

test("the question is in words once a language is chosen, whatever the system's, unless arithmetic was chosen", () => {
  const { session, now } = start({}, ["C"]);
  expect(now().settings.gateQuestion).toBe("arithmetic");
  session.updateSettings({ volume: 20 });
  session.updateSettings({ language: "de" });
  expect(now().settings.gateQuestion).toBe("words");
  expect(start({ language: "de", gateQuestion: "arithmetic" }).now().settings.gateQuestion).toBe(
    "arithmetic",
  );
});

describe("safe defaults", () => {
  test.for([
    [{ children: [MIA, BEN] }, "words"],
    [{ children: [MIA, ADA] }, "arithmetic"],
    [{ children: [MIA, ADA], gateQuestion: "words" }, "words"],
  ] as const)("a family of %j is asked %s", ([settings, kind]) =>
    expect(start(settings).now().settings.gateQuestion).toBe(kind),
  );

  test("until a face is picked, the shortest timer and any child's calm mode hold", () => {
    const baby = { ...MIA, settings: { timerMinutes: 10, calm: "on" } };
    const { session, now, pass } = start({ children: [timed(ADA, 0), timed(BEN, 30), baby] });
    session.showScreen("toy");
    expect([now().screen, now().minutesLeft, now().settings.calm]).toEqual(["toy", 10, "on"]);
    pass(10);
    expect(now().stage).toBe("goodnight");
  });

  test("the first face that is picked brings its own timer and look", () => {
    const { session, now } = start({
      children: [timed(BEN, 30), { ...MIA, settings: { timerMinutes: 10, calm: "on" } }],
    });
    session.pickFace(BEN.id);
    expect([now().minutesLeft, now().settings.calm]).toEqual([30, "auto"]);
  });
});
