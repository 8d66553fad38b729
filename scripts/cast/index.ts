/* Draws the whole cast, and fits each drawing into a picture's square. */
import { ANIMAL_NAMES, COATS, FEET_LINE, hasHead, HEAD_UNITS, isAnimal, packShapes, PICTURE_UNITS, POSES, type AnimalName, type HeadName, type HeadShapes, type PackedShapes, type Point, type Pose } from "#app/keys";
import * as birds from "./animals/birds";
import * as creepers from "./animals/creepers";
import { bearHead, rabbitHead } from "./animals/heads";
import * as hooves from "./animals/hooves";
import * as paws from "./animals/paws";
import * as people from "./animals/people";
import * as swimmers from "./animals/swimmers";
import { boxOf, place, RED, shapesIn, WHITE, type Art } from "./art";
import type { Figure } from "./bodies";
import { tamed } from "./curves";
import { eyesOf, type Head } from "./faces";

/** The compiler asks for a drawing here when an animal is added. */
const FIGURES: Readonly<Record<AnimalName, () => Figure>> = {
  ...birds,
  ...creepers,
  ...hooves,
  ...paws,
  ...people,
  ...swimmers,
  bird: birds.songbird,
  bug: creepers.ladybird,
  "teddy-bear": paws.teddyBear,
};

/** Heads that have no body. */
const HEADS: Readonly<Record<Exclude<HeadName, AnimalName>, () => Head>> = {
  polarBear: () => bearHead(COATS.polarBear.fur, WHITE),
  reindeer: () => hooves.deerHead(COATS.reindeer.fur, RED),
  snowHare: () => rabbitHead(COATS.snowHare.fur),
  greenAlien: () => people.alienHead(COATS.greenAlien.fur, "M11-23l7-13", 19, -37),
  blueAlien: () => people.alienHead(COATS.blueAlien.fur, "M0-25v-11", 0, -38),
  violetAlien: () => people.alienHead(COATS.violetAlien.fur, "M25-11q12-3 12-16", 37, -29),
};

const isNearSquare = (point: Point): boolean => point.every((value) => value > -1 && value < PICTURE_UNITS + 1);

/** Neighbours of one colour share a path. */
function packed(art: Art): PackedShapes {
  const layers: { colour: string; outlines: (readonly Point[])[] }[] = [];
  for (const { colour, outline } of shapesIn(art)) {
    if (layers.at(-1)?.colour !== colour) layers.push({ colour, outlines: [] });
    layers.at(-1)?.outlines.push(tamed(outline, isNearSquare).slice(0, -1));
  }
  return packShapes(layers);
}

const MARGIN = 0.4;
const FLOOR = FEET_LINE * PICTURE_UNITS;

/** An animal keeps its size and its place from pose to pose, unless a pose would then leave the square. */
function posesOf({ draw }: Figure): Record<Pose, PackedShapes> {
  const drawings = POSES.map((pose) => {
    const art = shapesIn(draw(pose));
    const box = boxOf(art);
    const room = Math.min((PICTURE_UNITS - 2 * MARGIN) / (box.right - box.left), (FLOOR - MARGIN) / (box.bottom - box.top));
    return { pose, art, box, room };
  });
  const usualScale = drawings[0]?.room ?? 1;
  const middle = drawings[0] ? (drawings[0].box.left + drawings[0].box.right) / 2 : 0;
  // The two steps alternate quickly, so they must match.
  const stepScale = Math.min(...drawings.filter(({ pose }) => pose.startsWith("walk")).map(({ room }) => room));
  const entries = drawings.map(({ pose, art, box, room }) => {
    const scale = Math.min(usualScale, pose.startsWith("walk") ? stepScale : room);
    const centred = PICTURE_UNITS / 2 - middle * scale;
    const x = Math.min(Math.max(centred, MARGIN - box.left * scale), PICTURE_UNITS - MARGIN - box.right * scale);
    return [pose, packed(place(art, x, FLOOR - box.bottom * scale, 0, scale))] as const;
  });
  return Object.fromEntries(entries) as Record<Pose, PackedShapes>;
}

function headShapes(head: Head): HeadShapes {
  const inSquare = (art: Art): PackedShapes => packed(place(art, PICTURE_UNITS / 2, PICTURE_UNITS / 2, 0, PICTURE_UNITS / HEAD_UNITS));
  return { face: inSquare([head.art, head.mouth.shut]), awake: inSquare(eyesOf(head, "stand")), asleep: inSquare(eyesOf(head, "sleep")) };
}

export interface DrawnCast {
  readonly animals: Readonly<Record<AnimalName, Readonly<Record<Pose, PackedShapes>>>>;
  readonly heads: Readonly<Record<HeadName, HeadShapes>>;
}

export function drawCast(): DrawnCast {
  const figures = Object.fromEntries(ANIMAL_NAMES.map((name) => [name, FIGURES[name]()])) as Record<AnimalName, Figure>;
  const headOf = (name: HeadName): Head => (isAnimal(name) ? figures[name].head : HEADS[name]());
  return {
    animals: Object.fromEntries(ANIMAL_NAMES.map((name) => [name, posesOf(figures[name])])) as DrawnCast["animals"],
    heads: Object.fromEntries(Object.keys(COATS).filter(hasHead).map((name) => [name, headShapes(headOf(name))])) as DrawnCast["heads"],
  };
}
