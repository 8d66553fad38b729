import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAIN_BLOCK_CODES } from "#app/input";
import {
  blankPage,
  isAtRest,
  isStroke,
  LIMITS,
  PAINTS,
  markSchema,
  shownSize,
  STAMP_SIDE,
  startEasel,
  stepEasel,
  TIMINGS,
  type EaselEffect,
  type EaselEvent,
  type Mark,
  type Painting,
  type Stamp,
  type Stroke,
  type Tool,
} from "#app/paint";
import { seededRandom } from "#app/base";

const PAPER = { left: 0.1, top: 0.05, right: 0.9, bottom: 0.95 };
const SETUP = { aspect: 1.5, paper: PAPER, isCalm: false };
const BEAR = { picture: ":bear:" };
const DOT: Mark = { paint: "red", points: [10, 20, 26] };
type Place = readonly [x: number, y: number];

/** A child who has just opened a page of 1,500 by 1,000. Places are in the page's units. */
function newcomer(marks: readonly Mark[] = [], isCalm = false) {
  const player = {
    easel: startEasel({ ...blankPage(1.5), marks }, { ...SETUP, isCalm }),
    nowMs: 0,
    effects: [] as (EaselEffect & { atMs: number })[],
    get marks() {
      return player.easel.painting.marks;
    },
    get strokes() {
      return player.marks.filter(isStroke);
    },
    get stamps() {
      return player.marks.filter((mark) => !isStroke(mark)) as Stamp[];
    },
    get copies() {
      return player.effects.flatMap((effect) => (effect.type === "hangCopy" ? [effect.painting.marks] : []));
    },
    asked: (type: EaselEffect["type"]) => player.effects.filter((effect) => effect.type === type),
    send(event: EaselEvent) {
      player.easel = stepEasel(player.easel, event, player.nowMs);
      player.effects.push(...player.easel.effects.map((effect) => ({ ...effect, atMs: player.nowMs })));
    },
    wait(durationMs: number) {
      for (let leftMs = durationMs; leftMs > 0; leftMs -= 16) {
        player.nowMs += 16;
        player.send({ type: "frame" });
      }
    },
    point: (phase: "down" | "move" | "up", [x, y]: Place, id = 1, pressure?: number) =>
      player.send({
        type: "pointer",
        id,
        phase,
        pressure,
        x: 0.1 + (0.8 * x) / 1500,
        y: 0.05 + (0.9 * y) / 1000,
      }),
    /** Through each of `places`, at `step` units a frame. */
    move(places: Place[], step = 20) {
      player.point("move", places[0]);
      for (const [index, [x, y]] of places.slice(1).entries()) {
        const [fromX, fromY] = places[index];
        const frames = Math.ceil(Math.hypot(x - fromX, y - fromY) / step);
        for (let frame = 1; frame <= frames; frame++) {
          player.wait(16);
          player.point("move", [
            fromX + ((x - fromX) * frame) / frames,
            fromY + ((y - fromY) * frame) / frames,
          ]);
        }
      }
    },
    drag(places: Place[]) {
      player.point("down", places[0]);
      player.move(places);
      player.point("up", places.at(-1)!);
    },
    down: (code: string) => player.send({ type: "press", code, design: BEAR }),
    press(code: string) {
      player.down(code);
      player.send({ type: "release", code });
      player.wait(300);
    },
    use(tool: Tool) {
      player.send({ type: "tool", tool });
      player.wait(TIMINGS.toolGapMs + 16);
    },
  };
  return player;
}

/** A child who has been at the page for a while, with the brush in hand. */
function child(marks: readonly Mark[] = [], isCalm = false) {
  const player = newcomer(marks, isCalm);
  player.point("move", [0, 0]);
  player.wait(TIMINGS.brushStaysMs + 16);
  return player;
}

const radiiOf = ({ points }: Stroke) => points.filter((_, at) => at % 3 === 2);
const endOf = ({ points }: Stroke) => points.slice(-3, -1);

describe("strokes", () => {
  test("the brush is shown smaller the faster it goes, and whole again once it rests", () => {
    const sizes = [8, 24, 48].map((step) => {
      const player = child();
      player.move(
        [
          [100, 500],
          [1400, 500],
        ],
        step,
      );
      const moving = shownSize(player.easel.brush!, player.nowMs);
      expect(shownSize(player.easel.brush!, player.nowMs + 400)).toBe(1);
      return moving;
    });
    expect(sizes).toEqual([1, expect.closeTo(0.47, 1), expect.closeTo(0.23, 1)]);
  });

  test("a tremor, and a pointer beside the page, paint nothing", () => {
    const player = child();
    player.move([
      [500, 500],
      [505, 503],
      [498, 500],
    ]);
    player.wait(400);
    player.move([
      [-50, 100],
      [-50, 900],
    ]);
    expect([player.marks, player.effects]).toEqual([[], []]);
  });

  test("a pointer paints with no button down, and a pause ends its stroke", () => {
    const player = child();
    player.move([
      [100, 100],
      [500, 100],
    ]);
    player.wait(400);
    player.move([
      [500, 100],
      [500, 600],
    ]);
    expect(player.strokes.map(endOf)).toEqual([
      [500, 100],
      [500, 600],
    ]);
    player.wait(TIMINGS.brushStaysMs);
    expect(isAtRest(player.easel)).toBe(true);
  });

  test("a cancelled touch takes all of its marks along, and another hand's stroke goes on", () => {
    const player = newcomer();
    player.point("down", [100, 100], 7);
    player.point("move", [200, 100], 7);
    player.wait(5000);
    player.point("move", [300, 100], 7);
    player.point("down", [100, 500], 8);
    player.point("move", [200, 500], 8);
    expect(player.strokes).toHaveLength(3);
    player.point("cancel", [0, 0], 7);
    player.point("move", [300, 500], 8);
    expect(player.strokes.map(({ points }) => points.filter((_, at) => at % 3 === 1))).toEqual([
      [500, 500, 500],
    ]);
  });

  test("the hand coming off the click that opens Paint, or a picture, leaves no mark", () => {
    const player = newcomer();
    function comeOff() {
      player.wait(400);
      player.move(
        [
          [700, 500],
          [760, 540],
        ],
        5,
      );
      player.wait(2000);
    }
    comeOff();
    player.send({ type: "tool", tool: { type: "turnPage", takeUp: 1 } });
    player.send({ type: "done", painting: { ...blankPage(1.5), marks: [DOT] } });
    comeOff();
    expect([player.marks, player.asked("note")]).toEqual([[DOT], []]);
    player.drag([[700, 700]]);
    expect(player.marks).toEqual([DOT, { paint: "rainbow", points: [700, 700, 14] }]);
  });

  test("on a page 768 px high a careful line is 8 px wide from its start, and a sweep swells smoothly to 50", () => {
    const player = child();
    player.point("down", [100, 100]);
    player.move(
      [
        [100, 100],
        [300, 100],
      ],
      4,
    );
    const widths = () => radiiOf(player.strokes[0]).map((radius) => 2 * 0.768 * radius);
    expect(new Set(widths().map(Math.round))).toEqual(new Set([8]));
    player.move(
      [
        [300, 100],
        [1400, 100],
      ],
      50,
    );
    expect(widths().at(-1)).toBeCloseTo(50, -0.5);
    player.move(
      [
        [1400, 100],
        [1400, 500],
      ],
      4,
    );
    expect(widths().at(-1)).toBeCloseTo(8, 0);
    for (const [at, width] of widths().slice(1).entries())
      expect(Math.abs(width - widths()[at])).toBeLessThan(13);
  });

  test("a pen paints as broadly as it is pressed, at any speed", () => {
    const player = child();
    for (const [pressure, step] of [
      [0.1, 60],
      [1, 4],
    ]) {
      player.point("down", [100, 500], 2, pressure);
      for (let x = 100; x < 700; x += step) {
        player.wait(16);
        player.point("move", [x, 500], 2, pressure);
      }
      player.point("up", [700, 500], 2, 0);
    }
    expect(player.strokes.map((stroke) => radiiOf(stroke).at(-1))).toEqual([5, 32]);
    player.point("down", [300, 200], 2, 0.1);
    expect(radiiOf(player.strokes.at(-1)!), "a light dot").toEqual([5]);
  });

  test("fingers paint at once, each its own stroke", () => {
    const player = child();
    for (let x = 100; x <= 500; x += 20)
      for (const id of [2, 3, 4]) player.point(x === 100 ? "down" : "move", [x, 100 * id], id);
    expect(player.strokes.map(endOf)).toEqual([
      [500, 200],
      [500, 300],
      [500, 400],
    ]);
  });

  test("a very long stroke goes on in another, with no gap", () => {
    const player = child();
    player.drag(Array.from({ length: 7 }, (_, at) => [at % 2 ? 1400 : 100, 100 + 100 * at]));
    const [first, second] = player.strokes;
    expect(first.points).toHaveLength(3 * LIMITS.pointsInStroke);
    expect(second.points.slice(0, 3)).toEqual(first.points.slice(-3));
  });

  test("a stroke plays higher as it climbs, and never in a buzz", () => {
    const player = child();
    player.move(
      [
        [100, 950],
        [100, 50],
      ],
      30,
    );
    const notes = player.effects.flatMap((effect) => (effect.type === "note" ? effect : []));
    expect(notes.length).toBeGreaterThan(2);
    for (const [at, { note, atMs }] of notes.slice(1).entries()) {
      expect(note).toBeGreaterThan(notes[at].note);
      expect(atMs - notes[at].atMs).toBeGreaterThanOrEqual(TIMINGS.noteGapMs);
    }
  });

  test("a child who drags can lift the brush, until somebody roams without pressing", () => {
    const player = child();
    player.drag([
      [100, 100],
      [400, 100],
    ]);
    player.move([
      [400, 100],
      [1400, 900],
    ]);
    expect(player.marks).toHaveLength(1);
    player.move([
      [1400, 900],
      [100, 900],
      [1400, 800],
      [100, 700],
      [1400, 600],
    ]);
    expect(player.marks).toHaveLength(2);
  });

  test("nine in ten wobbly trips to a pot, with pauses and an overshoot, leave no line and spare the picture", () => {
    const random = seededRandom(3);
    const between = (least: number, most: number) => least + random() * (most - least);
    const results = Array.from({ length: 100 }, () => {
      const player = child();
      let at: Place = [between(500, 1300), between(300, 700)];
      const [x, y] = at;
      player.move([at, [x + 150, y], [x, y + 40], [x + 150, y + 80], at]);
      const picture = player.strokes[0].points.length;
      const pot: Place = [-70, between(200, 900)];
      function swipe(to: Place, wobble: number) {
        const aim: Place = [to[0] + between(-wobble, wobble), to[1] + between(-wobble, wobble)];
        player.wait(between(200, 800));
        player.move([
          at,
          [(at[0] + aim[0]) / 2 + between(-35, 35), (at[1] + aim[1]) / 2 + between(-35, 35)],
          aim,
        ]);
        at = aim;
      }
      while (at[0] > 300) swipe([at[0] - 320, (2 * at[1] + pot[1]) / 3], 55);
      swipe(pot, 150);
      swipe(pot, 25);
      player.wait(300);
      player.use({ type: "pot", paint: "red" });
      return { isClean: player.marks.length === 1, kept: player.strokes[0].points.length / picture };
    });
    expect(results.filter(({ isClean }) => isClean).length).toBeGreaterThanOrEqual(90);
    expect(Math.min(...results.map(({ kept }) => kept))).toBeGreaterThan(0.7);
  });

  test("the trip to a pot, in several swipes, and the trip back leave no line", () => {
    const player = child();
    player.move([
      [900, 900],
      [900, 300],
      [600, 300],
    ]);
    player.wait(500);
    player.move([
      [600, 300],
      [-60, 320],
    ]);
    player.use({ type: "pot", paint: "blue" });
    player.move([
      [-60, 320],
      [500, 700],
    ]);
    expect(player.strokes.map(endOf)).toEqual([[900, expect.closeTo(300, -2)]]);
    player.wait(400);
    player.move([
      [500, 700],
      [500, 900],
    ]);
    expect(player.strokes[1]).toMatchObject({ paint: "blue" });
  });

  test("a line that was dragged off the page is kept", () => {
    const player = child();
    player.drag([
      [600, 300],
      [-60, 300],
    ]);
    const before = player.marks;
    player.use({ type: "pot", paint: "blue" });
    expect(player.marks).toEqual(before);
  });

  test("a stick paints from the middle, and stops at the edge", () => {
    const player = child();
    for (let frame = 0; frame < 200; frame++) {
      player.send({ type: "stick", id: 0, x: 1, y: 0 });
      player.wait(16);
    }
    expect(player.strokes.map(({ points }) => points.slice(0, 2))).toEqual([[750, 500]]);
    expect(endOf(player.strokes[0])).toEqual([expect.closeTo(1495, -1.2), 500]);
  });

  test("a switch's line grows, and in calm mode is there at once", () => {
    const [lively, calm] = [child(), child([], true)];
    for (const player of [lively, calm]) player.send({ type: "swirl" });
    expect(lively.marks).toEqual([]);
    lively.wait(1000);
    expect(calm.strokes[0].points.length).toBeGreaterThan(60);
    expect(lively.marks).toEqual(calm.marks);
  });
});

describe("stamps", () => {
  test("a key stamps where it lies, or at the brush while that is in use", () => {
    const player = child();
    for (const code of ["Digit1", "Slash"]) player.press(code);
    player.point("move", [700, 300]);
    player.press("Slash");
    player.wait(TIMINGS.brushStaysMs);
    player.press("Space");
    expect(player.stamps.map(({ x, y }) => [x, y])).toEqual([
      [150, 100],
      [1175, 700],
      [700, 300],
      [688, 900],
    ]);
  });

  test("one key again and again makes a flock", () => {
    const player = child();
    for (let press = 0; press < 8; press++) player.press("KeyG");
    const gaps = player.stamps.flatMap((one, at) =>
      player.stamps.slice(0, at).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
    );
    expect(gaps).toHaveLength(28);
    expect(Math.min(...gaps)).toBeGreaterThan(0.7 * STAMP_SIDE);
  });

  test("a palm stamps every key, with one voice", () => {
    const player = child();
    for (const letter of "ASQWZX") player.down(`Key${letter}`);
    expect(player.stamps).toHaveLength(6);
    expect(player.effects.filter((effect) => effect.type === "stamped" && effect.hasVoice)).toHaveLength(1);
  });

  test("a flood on one spot is held back by the flash budget", () => {
    const player = child();
    for (let press = 0; press < 500; press++) player.down("KeyG");
    expect(player.stamps.length).toBeLessThan(40);
  });

  test("a held key stamps once, unless the brush moves, when it lays a trail", () => {
    const player = child();
    player.point("move", [200, 500]);
    player.down("KeyB");
    const repeat = () => player.send({ type: "repeat", code: "KeyB", design: BEAR });
    for (let count = 0; count < 50; count++) repeat();
    expect(player.stamps).toHaveLength(1);
    for (let x = 200; x < 1200; x += 50) {
      player.move([
        [x, 500],
        [x + 50, 500],
      ]);
      repeat();
    }
    expect(player.stamps.map(({ x }) => x)).toEqual(
      [200, 400, 600, 800, 1000, 1200].map((x) => expect.closeTo(x, -2.8)),
    );
  });

  test("the parent's chord leaves nothing on the picture", () => {
    const player = child();
    player.press("KeyB");
    const before = player.marks;
    // On a busy machine a repeat can pass for a new press.
    for (const code of ["AltLeft", "F4", "F4"]) player.down(code);
    expect(player.marks).toHaveLength(4);
    player.send({ type: "leave" });
    expect(player.marks).toEqual(before);
  });
});

describe("tools", () => {
  test("Undo goes back to the start of the page, through an earlier visit too", () => {
    const player = child([DOT]);
    for (let tap = 0; tap < 40; tap++) player.drag([[30 * tap + 10, 500]]);
    for (let press = 0; press < 50; press++) player.use({ type: "undo" });
    expect(player.marks).toEqual([]);
  });

  test("Undo takes the last mark, and not only the trip to its button", () => {
    const player = child();
    for (const code of ["KeyA", "KeyB"]) player.press(code);
    const [first] = player.marks;
    player.move([
      [800, 500],
      [1560, 500],
    ]);
    player.use({ type: "undo" });
    expect(player.marks).toEqual([first]);
  });

  test("a blank page is not turned, and nothing lands on one that is being turned", () => {
    const player = child();
    player.use({ type: "turnPage" });
    expect(player.effects).toEqual([]);
    for (const act of [
      () => player.press("KeyA"),
      () => player.use({ type: "turnPage" }),
      () => player.press("KeyB"),
      () =>
        player.drag([
          [5, 5],
          [500, 500],
        ]),
    ])
      act();
    expect([player.marks.length, player.asked("turnPage").length]).toEqual([1, 1]);
  });

  test("a page that could not be turned stays, and can be painted on", () => {
    const player = child([DOT]);
    player.use({ type: "turnPage" });
    player.send({ type: "done" });
    player.press("KeyA");
    expect(player.marks).toHaveLength(2);
  });

  test("a full page asks once to be turned, and takes no more until it is", () => {
    const player = child(Array(LIMITS.marksOnPage - 1).fill(DOT));
    player.press("KeyA");
    player.send({ type: "done" });
    for (const code of ["KeyB", "KeyC", "KeyD"]) player.press(code);
    expect([player.marks.length, player.asked("turnPage").length]).toEqual([LIMITS.marksOnPage, 1]);
    player.use({ type: "turnPage" });
    player.send({ type: "done", painting: blankPage(1) });
    player.press("KeyB");
    expect(player.marks).toHaveLength(1);
  });

  test("nothing is painted behind the wall, and any key leads back from it", () => {
    const player = child();
    player.use({ type: "showWall", part: 0 });
    player.send({ type: "done" });
    player.drag([
      [5, 5],
      [500, 500],
    ]);
    player.press("KeyA");
    expect([player.marks, player.easel.isAtWall]).toEqual([[], false]);
  });

  test("a blank page takes the screen's shape, and a painted one keeps its own", () => {
    const portrait = (marks: Mark[]): Painting =>
      stepEasel(child(marks).easel, { type: "setup", setup: { ...SETUP, aspect: 0.5 } }, 0).painting;
    expect(portrait([])).toMatchObject({ width: 1000, height: 2000 });
    expect(portrait([DOT])).toMatchObject({ width: 1500, height: 1000 });
  });
});

describe("copies on the wall", () => {
  type Player = ReturnType<typeof child>;
  function slap(player: Player, codes: readonly string[] = ["KeyA", "KeyS", "KeyW"]) {
    for (const code of codes) player.down(code);
    for (const code of codes) player.send({ type: "release", code });
    player.wait(100);
  }
  const undo = (player: Player) => player.use({ type: "undo" });

  test("a painter who takes back one mark at a time, stamps, and calls a parent hangs nothing", () => {
    const player = child([DOT]);
    for (const letter of "ABCDEF") {
      player.drag([[500, 500]]);
      player.press(`Key${letter}`);
      undo(player);
    }
    slap(player, ["ControlLeft", "AltLeft", "KeyP"]);
    expect(player.copies).toEqual([]);
  });

  test("one Undo on a picture that was left alone hangs it, without the line to the button", () => {
    const player = child();
    player.move([
      [700, 100],
      [1495, 100],
    ]);
    const picture = player.marks;
    player.wait(TIMINGS.leftAloneMs);
    player.move([
      [800, 500],
      [1560, 500],
    ]);
    undo(player);
    expect([player.marks, player.copies]).toEqual([[], [picture]]);
  });

  test("slaps and Undo, with any pauses between them, hang the picture and none of the mess", () => {
    const player = child([DOT]);
    for (let turn = 0; turn < 6; turn++) {
      slap(player);
      player.wait(4000 * turn);
      undo(player);
      undo(player);
    }
    expect(player.copies).toEqual([[DOT]]);
  });

  test("whenever a painter and a baby take turns, the wall gets each of the painter's pages and nothing else", () => {
    const place = fc.tuple(fc.integer({ min: 50, max: 1450 }), fc.integer({ min: 50, max: 950 }));
    const code = fc.constantFrom(...MAIN_BLOCK_CODES.filter((each) => each.startsWith("Key")));
    const stroke = fc
      .array(place, { minLength: 1, maxLength: 3 })
      .map((places) => (player: Player) => player.drag(places));
    const poke = code.map((each) => (player: Player) => player.press(each));
    const palm = fc
      .uniqueArray(code, { minLength: 3, maxLength: 8 })
      .map((codes) => (player: Player) => slap(player, codes));
    const undos = fc.integer({ min: 2, max: 12 }).map((count) => (player: Player) => {
      for (let press = 0; press < count; press++) undo(player);
    });
    const burst = fc
      .array(fc.tuple(fc.oneof(stroke, poke, undos), palm), { maxLength: 5 })
      .map((pairs) => pairs.flat());
    const turn = fc.record({
      painter: fc.array(fc.oneof(stroke, poke), { minLength: 1, maxLength: 5 }),
      pauseMs: fc.constantFrom(TIMINGS.slapMs, 12_000),
      baby: fc.oneof(
        fc.tuple(undos),
        fc.tuple(undos, palm),
        fc.tuple(palm, burst).map((acts) => acts.flat()),
      ),
    });
    fc.assert(
      fc.property(fc.array(turn, { minLength: 1, maxLength: 4 }), (turns) => {
        const player = child();
        const pages = turns.map(({ painter, pauseMs, baby }) => {
          for (const act of painter) act(player);
          player.nowMs += pauseMs;
          const page = player.marks;
          for (const act of baby) act(player);
          player.nowMs += TIMINGS.burstGapMs;
          return page;
        });
        expect(player.copies).toEqual(pages);
      }),
    );
  });
});

test("under any mash, every mark can be saved, older work is kept, tools keep their pace, and all comes to rest", () => {
  const share = fc.integer({ min: -20, max: 120 }).map((percent) => percent / 100);
  const lean = fc.constantFrom(-1, 0, 1);
  const tool = fc.constantFrom<Tool>(
    { type: "undo" },
    { type: "turnPage" },
    { type: "showWall", part: 0 },
    { type: "showWall" },
    ...PAINTS.slice(0, 2).map((paint) => ({ type: "pot" as const, paint })),
  );
  const pointer = fc.record({
    type: fc.constant("pointer"),
    id: fc.integer({ min: 1, max: 3 }),
    phase: fc.constantFrom("down", "move", "move", "move", "up"),
    x: share,
    y: share,
  });
  const event = fc.oneof(
    { arbitrary: pointer, weight: 6 },
    fc.record({
      type: fc.constantFrom("press", "repeat", "release"),
      code: fc.constantFrom(...MAIN_BLOCK_CODES, "F7"),
      design: fc.constant(BEAR),
    }),
    fc.record({ type: fc.constant("stick"), id: fc.constant(0), x: lean, y: lean }),
    fc.record({ type: fc.constant("tool"), tool }),
    fc.record({ type: fc.constantFrom("swirl", "leave", "frame") }),
  ) as fc.Arbitrary<EaselEvent>;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(event, fc.integer({ min: 0, max: 120 })), { maxLength: 200, size: "max" }),
      fc.boolean(),
      (events, isCalm) => {
        const player = child([DOT], isCalm);
        for (const [each, waitMs] of events) {
          player.send(each);
          player.wait(waitMs);
          if (player.easel.isBusy) player.send({ type: "done" });
          // The flash limit rests on this: all the strokes that are growing have the one colour.
          for (const { stroke } of player.easel.hands.values())
            expect(
              stroke === undefined || (player.marks[stroke] as Stroke).paint === player.easel.paint,
            ).toBe(true);
        }
        expect(player.marks.map((mark) => markSchema.parse(mark))).toEqual(player.marks);
        expect([player.marks, ...player.copies].map(([first]) => first)).toContain(DOT);
        const tools = player.effects.filter(({ type }) =>
          ["pot", "undo", "turnPage", "showWall"].includes(type),
        );
        for (const [at, { atMs }] of tools.slice(1).entries())
          expect(atMs - tools[at].atMs).toBeGreaterThanOrEqual(
            isCalm ? TIMINGS.calmToolGapMs : TIMINGS.toolGapMs,
          );
        player.wait(TIMINGS.brushStaysMs + 1000);
        expect(isAtRest(player.easel)).toBe(true);
      },
    ),
    { numRuns: 60 },
  );
});
