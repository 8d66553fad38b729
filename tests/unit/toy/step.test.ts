import { colord } from "colord";
import fc from "fast-check";
import { expect, test } from "vitest";
import { areNeighbours, KEY_CODES, MAIN_BLOCK_CODES } from "#app/input";
import { coloursOfKey, PICTURE_NAMES, rowFor } from "#app/keys";
import { MIDDLE_C, noteOfKey } from "#app/sound";
import { landFor } from "#app/land";
import { figuresAt, isAtRest, stanceAt, startToy, stepToy } from "#app/toy";
import { PALMS } from "../../support/baby";
import { anyPlay, newPlayer, play, setupOf, touch, UPRIGHT, WIDE, type Player } from "./player";

const LETTERS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `Key${letter}`);
/** The sun is there already. */
const letsOut = (code: string) => code !== "KeyS";
const posesOf = (player: Player) => figuresAt(player.toy, player.nowMs).map(({ stance }) => stance);
const picturesOf = ({ toy }: Player) => toy.sprites.map(({ picture }) => picture);

function withResidents(codes: string[], setup = setupOf()) {
  const player = newPlayer(setup);
  for (const code of codes) {
    player.press([code]);
    player.wait(700);
  }
  player.wait(4000);
  player.heard.length = 0;
  return player;
}

test("a release with no press, and a key's own repeats, do nothing", () => {
  const player = newPlayer();
  player.up("KeyA");
  player.down("KeyA", true);
  player.wait(100);
  expect([player.toy.card, player.toy.sprites, player.heard]).toEqual([undefined, [], []]);
});

test("on a crowded land, nothing that is at rest hides a picture that a palm throws", () => {
  let flights = 0;
  const player = newPlayer(setupOf(), () => {
    const isFlying = figuresAt(player.toy, player.nowMs)
      .filter(({ sprite }) => sprite.status !== "out")
      .map(({ sprite: { move } }) => move.gait === "spray" && player.nowMs < move.startMs + move.durationMs);
    flights += Number(isFlying.includes(true) && isFlying.includes(false));
    expect(isFlying.join()).not.toContain("true,false");
  });
  for (let turn = 0; turn < 20; turn++) {
    player.press(PALMS[turn % 4]);
    player.wait(150);
  }
  expect(flights).toBeGreaterThan(100);
});

test("a poke gives the note at once, the card and picture in the next frame, then the voice, and the word after a pause", () => {
  const player = newPlayer();
  player.down("KeyD");
  expect(player.heard).toMatchObject([{ type: "note", note: noteOfKey("KeyD", "piano") }]);
  player.wait(17);
  expect([player.toy.card?.row.code, picturesOf(player)]).toEqual(["KeyD", [":dog:"]]);
  player.up("KeyD");
  player.wait(250);
  expect(player.heard.map(({ type }) => type)).toEqual(["note", "voice", "release"]);
  const [{ x, size, opacity }] = posesOf(player);
  expect([x / WIDE, opacity]).toEqual([expect.closeTo(0.28, 1), 1]);
  expect(size).toBeGreaterThanOrEqual(1 / 8);
  player.wait(300);
  expect(player.sounds("word")).toMatchObject([{ row: { code: "KeyD" } }]);
});

test.for([WIDE, UPRIGHT])(
  "at an aspect of %f, every picture that is poked alone makes its journey",
  (aspect) => {
    const land = landFor(aspect);
    const faded = [...PICTURE_NAMES.map((name) => `:${name}:`), "a.webp", "b.webp"].filter(
      (picture, index) => {
        const row = { ...rowFor(setupOf().keyTable, LETTERS[index % 26]), picture };
        const player = newPlayer(setupOf({ land }, [row]));
        player.press([row.code]);
        player.wait(600);
        return player.toy.sprites.some(({ move, status }) => move.gait === "fade" || status !== "home");
      },
    );
    expect(faded).toEqual([]);
  },
);

test("when the land is full, those who have waited longest leave", () => {
  const codes = [...LETTERS, ...LETTERS];
  const { sprites } = withResidents(codes).toy;
  expect(sprites.length).toBeGreaterThan(14);
  expect(sprites.length).toBeLessThanOrEqual(24);
  expect(sprites.slice(-4).map(({ code }) => code)).toEqual(codes.slice(-4));
});

test("a favourite key does not crowd the others out", () => {
  const player = withResidents(["KeyD", "KeyC"]);
  for (let press = 0; press < 15; press++) {
    player.press(["KeyB"]);
    player.wait(2000);
  }
  player.wait(3000);
  expect(picturesOf(player)).toEqual([":dog:", ":cat:", ...Array(4).fill(":bear:")]);
});

test.for(PALMS)("a palm from %s on gives one card, one voice, a chord, and a spray from its side", (palm) => {
  const player = newPlayer();
  player.press(palm, 600);
  expect(player.toy.sprites.map(({ code }) => String(code)).sort()).toEqual(palm.filter(letsOut).toSorted());
  const starts = player.toy.sprites.map(({ move }) => move.from.x);
  expect(Math.max(...starts) - Math.min(...starts)).toBeLessThan(WIDE / 2);
  expect(player.toy.sprites.filter(({ move }) => move.gait === "spray").length).toBeGreaterThanOrEqual(5);
  player.wait(2000);
  expect(player.sounds("voice").map(({ row }) => row.code)).toEqual([palm[0]]);
  expect([player.toy.card?.row.code, player.sounds("sustain"), player.sounds("note").length]).toEqual([
    palm[0],
    [],
    4,
  ]);
});

test("a palm is still a palm when a busy page hears its keys slowly, and two quick pokes are not", () => {
  let { toy } = newPlayer();
  PALMS[0].forEach((code, index) => {
    toy = stepToy(toy, { type: "key", code, phase: "down", repeat: false }, 75 * index);
    if (index % 2 === 0) toy = stepToy(toy, { type: "frame" }, 75 * index);
  });
  expect([toy.card?.row.code, toy.wantedCard]).toEqual([PALMS[0][0], undefined]);

  const player = newPlayer();
  for (const code of ["KeyA", "KeyS"]) player.press([code], 10);
  player.wait(300);
  expect(player.toy.card?.row.code).toBe("KeyS");
});

test("a palm's chord has no harsh interval, and in the pentatonic scale stays in it", () => {
  for (const scale of ["piano", "pentatonic"] as const) {
    for (const code of KEY_CODES.slice(0, 50)) {
      const player = newPlayer(setupOf({ scale }));
      player.press([code, "F9", "F10", "F11", "F12"]);
      const notes = player.sounds("note").map(({ note }) => note);
      const intervals = notes.flatMap((one) => notes.map((other) => Math.abs(one - other) % 12));
      expect(intervals.filter((interval) => [1, 2, 6, 10, 11].includes(interval))).toEqual([]);
      const outside = notes.filter((note) => ![0, 2, 4, 7, 9].includes((note - MIDDLE_C + 48) % 12));
      expect(scale === "pentatonic" ? outside : []).toEqual([]);
    }
  }
});

test("a held picture swells while its note goes on, and bounds off with its voice", () => {
  const player = newPlayer();
  player.down("KeyC");
  player.wait(1000);
  const [early] = posesOf(player);
  player.wait(1000);
  expect(posesOf(player)[0].size).toBeGreaterThan(1.2 * early.size);
  expect(player.heard.map(({ type }) => type)).toEqual(["note", "voice", "sustain"]);
  player.up("KeyC");
  player.wait(200);
  expect(player.heard.slice(3, 5).map(({ type }) => type)).toEqual(["release", "voice"]);
  expect(posesOf(player)[0].lift).toBeGreaterThan(0.02);
});

test("a finger on two keys is still a hold, and a slow press does not stutter its voice", () => {
  const player = newPlayer();
  player.press(["KeyH", "KeyJ"], 400);
  player.wait(2000);
  const voices = player.sounds("voice").map(({ row }) => row.code);
  expect([player.sounds("sustain").length, voices.filter((code) => code === "KeyH").length]).toEqual([1, 1]);
});

test("every letter bounds off after a hold, however long", () => {
  const faded = LETTERS.flatMap((code) =>
    [700, 1500, 2900]
      .filter((heldMs) => {
        const player = newPlayer();
        player.press([code], heldMs);
        player.wait(20);
        return player.toy.sprites.some(({ move }) => move.gait === "fade");
      })
      .map((heldMs) => `${code} ${heldMs}`),
  );
  expect(faded).toEqual([]);
});

test("every letter parades at the fifth press and again at the tenth, at any beat", () => {
  const missed = LETTERS.filter(letsOut).flatMap((code) =>
    [150, 400, 700, 1100]
      .filter((gapMs) => {
        const player = newPlayer();
        for (let turn = 0; turn < 10; turn++) {
          player.press([code]);
          player.wait(gapMs);
        }
        player.wait(1300);
        const hasMarched =
          player.toy.sprites.slice(-5).filter(({ move }) => move.gait === "march").length >= 4;
        return player.sounds("parade").length !== 2 || !hasMarched;
      })
      .map((gapMs) => `${code} ${gapMs}`),
  );
  expect(missed).toEqual([]);
});

test("under a book, the picture goes by itself after three seconds", () => {
  const player = newPlayer();
  let heldUntilMs = 0;
  for (let turn = 0; turn < 160; turn++) {
    player.down("KeyH", turn > 0);
    player.wait(31);
    if (player.sounds("release").length === 0) heldUntilMs = player.nowMs;
  }
  expect(heldUntilMs).toBeCloseTo(3000, -2);
  expect(isAtRest(player.toy, player.nowMs)).toBe(true);
});

test.for([
  ["KeyE", 180, WIDE],
  ["KeyZ", 400, WIDE],
  ["KeyL", 1100, WIDE],
  ["KeyP", 400, UPRIGHT],
] as const)("%s again every %i ms lines up, and the fifth starts a parade", ([code, gapMs, aspect]) => {
  const player = newPlayer(setupOf({ land: landFor(aspect) }));
  for (let turn = 0; turn < 5; turn++) {
    expect(player.sounds("parade")).toEqual([]);
    player.press([code]);
    player.wait(turn < 4 ? gapMs : 1200);
  }
  expect(player.sounds("parade")).toHaveLength(1);
  const line = posesOf(player);
  expect([line.length, new Set(line.map(({ y }) => y)).size, new Set(line.map(({ x }) => x)).size]).toEqual([
    5, 1, 5,
  ]);
  player.wait(2400);
  expect(Math.abs(posesOf(player)[0].x - line[0].x)).toBeGreaterThan(0.5 * line[0].size);
});

test("in Songs only the song sounds: one note a press, with no march and no harp", () => {
  const player = newPlayer(setupOf({ scale: "songs" }));
  for (let turn = 0; turn < 10; turn++) {
    player.press(["KeyE"]);
    player.point("move", turn / 10, 0.3);
    player.wait(400);
  }
  player.wait(4000);
  expect((["note", "parade", "harp"] as const).map((type) => player.sounds(type).length)).toEqual([10, 0, 0]);
});

test.for(["flashcards", "contrast"] as const)(
  "in %s, each press of the same key shows a dot in a new place",
  (look) => {
    const player = newPlayer(setupOf({ look }));
    for (let turn = 0; turn < 3; turn++) player.press(["KeyE"], 100);
    expect(new Set(player.toy.dots.map(({ y }) => y)).size).toBe(3);
  },
);

test("Space is low in Pictures alone, and everybody jumps", () => {
  const player = withResidents(LETTERS);
  const count = player.toy.sprites.length;
  player.press(["Space"], 180);
  expect(player.sounds("note")[0].note).toBeLessThan(MIDDLE_C);
  expect(posesOf(player).filter(({ lift }) => lift > 0.005)).toHaveLength(count);
  const flashcards = newPlayer(setupOf({ look: "flashcards" }));
  flashcards.down("Space");
  expect(flashcards.sounds("note")[0].note).toBe(noteOfKey("Space", "piano"));
});

test("somebody who is touched hops and speaks, and one who is brushed wriggles", () => {
  const player = withResidents(["KeyD", "KeyW"]);
  const { x, y, size } = player.toy.sprites[0].move.to;
  touch(player, { x, y: y - size / 2 });
  player.wait(200);
  expect(player.sounds("voice")).toMatchObject([{ row: { code: "KeyD" } }]);
  expect([player.toy.card?.row.code, player.toy.sprites.length]).toEqual(["KeyW", 2]);
  expect(stanceAt(player.toy.sprites[0].move, player.nowMs).lift).toBeGreaterThan(0.03);
  player.wait(1000);
  player.point("move", x / WIDE - 0.2, y - size / 2);
  player.point("move", x / WIDE, y - size / 2);
  expect([player.toy.sprites[0].move.gait, player.sounds("harp").length]).toEqual(["wriggle", 1]);
  expect(player.toy.ribbons).toHaveLength(2);
});

test("a child who comes back finds everybody where they were, unless a parent has changed the key", () => {
  const { toy } = withResidents(["KeyD", "KeyW", "KeyM"]);
  const placesOf = (sprites: typeof toy.sprites) => sprites.map(({ move: { to } }) => [to.x, to.y]);
  const back = startToy(
    setupOf({}, [{ ...rowFor(toy.setup.keyTable, "KeyM"), picture: "mummy.webp" }]),
    toy,
    0,
  );
  expect(back.sprites.map(({ picture }) => picture)).toEqual([":dog:", ":whale:", "mummy.webp"]);
  expect(placesOf(back.sprites).slice(0, 2)).toEqual(placesOf(toy.sprites).slice(0, 2));
});

test("after 5,000 keys the toy holds no more than after 500, and the last key has the card within 300 ms", () => {
  const player = newPlayer();
  const sizes = Array.from({ length: 10 }, () => {
    for (let index = 0; index < 500; index++) {
      player.press([LETTERS[(index * 7) % 26]], 0);
      player.wait(1.6);
    }
    const { sprites, presses, held, budget } = player.toy;
    return sprites.length + presses.length + held.size + budget.size;
  });
  expect(Math.max(...sizes)).toBeLessThan(80);
  player.press(["F5"], 0);
  player.wait(290);
  expect(player.toy.card?.row.code).toBe("F5");
  expect(player.sounds("note").length).toBeLessThan(400);
});

test("whatever was done, the toy is at rest five seconds later, with two dozen at most", () => {
  fc.assert(
    fc.property(fc.constantFrom(WIDE, UPRIGHT), fc.boolean(), anyPlay, (aspect, isCalm, bursts) => {
      const player = newPlayer(setupOf({ land: landFor(aspect), isCalm }));
      play(player, bursts);
      player.wait(5000);
      expect(isAtRest(player.toy, player.nowMs)).toBe(true);
      expect(player.toy.sprites.length).toBeLessThanOrEqual(24);
    }),
    { numRuns: 60 },
  );
});

test("in calm mode things fade in where they will stay, and nothing travels", () => {
  fc.assert(
    fc.property(anyPlay, (bursts) => {
      const player = newPlayer(setupOf({ isCalm: true }), () => {
        const { sprites, bubbles, card } = player.toy;
        const travels = [...sprites, ...bubbles].some(
          ({ move }) => move.gait !== "fade" && move.durationMs > 0,
        );
        expect(travels || card?.bounces === true).toBe(false);
      });
      play(player, bursts);
    }),
    { numRuns: 20 },
  );
});

test("the skies are soft, never a flash apart, and differ between neighbours; a family's colour shows as chosen", () => {
  const setup = setupOf();
  const skyOf = (code: string) => coloursOfKey(rowFor(setup.keyTable, code), "pictures", setup).background;
  const luminances = KEY_CODES.map((code) => colord(skyOf(code)).luminance());
  expect(Math.max(...luminances) - Math.min(...luminances)).toBeLessThan(0.09);
  const pairs = MAIN_BLOCK_CODES.flatMap((one) =>
    MAIN_BLOCK_CODES.filter((other) => areNeighbours(one, other)).map((other) => [one, other]),
  );
  const topRow = ["Escape", ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`)];
  pairs.push(...topRow.slice(1).map((code, index) => [code, topRow[index]]));
  expect(pairs.filter(([one, other]) => skyOf(one) === skyOf(other))).toEqual([]);

  const chosen = { code: "KeyD", symbol: "D", colour: "#123456" };
  expect(coloursOfKey(chosen, "pictures", setup).background).toBe("#123456");
  expect(coloursOfKey(rowFor(setup.keyTable, "KeyD"), "flashcards", setup).background).toBe("#ffff00");
});
