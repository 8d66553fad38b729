import * as z from "zod/mini";
import type { PaintingRequests } from "#app/bridge";
import { markCountSchema, markSchema, pageSideSchema, photoNameSchema, readPainting } from "#app/paint";
import type { Handlers } from "../window/ipc";
import { childIdSchema as childId } from "../storage/settings-schema";
import { copyPng } from "./copy-png";
import { savePngHandler, type SavePngParts } from "./save-png";
import type { PaintingStore } from "./store";

interface PaintingParts extends SavePngParts {
  readonly paintings: PaintingStore;
}

const CHANGE = z.object({
  width: pageSideSchema,
  height: pageSideSchema,
  count: markCountSchema,
  marks: z.array(z.tuple([markCountSchema, markSchema])),
});
const PICTURE_ID = z.int().check(z.positive());
const BYTES = z.instanceof(Uint8Array);

export function paintingRequestHandlers(parts: PaintingParts): Handlers<keyof PaintingRequests> {
  const { paintings } = parts;
  return {
    readEasel: { from: "anyone", argument: childId, answer: (id) => paintings.easelText(id) },
    changeEasel: {
      from: "anyone",
      argument: z.object({ childId, change: CHANGE }),
      answer: (asked) => paintings.of(asked.childId).easel.change(asked.change),
    },
    turnPage: {
      from: "anyone",
      argument: z.object({ childId, takeUp: z.optional(PICTURE_ID) }),
      answer: (asked) =>
        paintings.of(asked.childId).turnPage(asked.takeUp) ? paintings.easelText(asked.childId) : undefined,
    },
    hangCopy: {
      from: "anyone",
      argument: z.object({ childId, text: z.string() }),
      answer(asked) {
        const reading = readPainting(asked.text);
        if (reading.kind !== "painting") throw new RangeError("The copy is not a painting");
        paintings.of(asked.childId).wall.hang(reading.painting);
      },
    },
    listWall: { from: "anyone", argument: childId, answer: (id) => paintings.of(id).wall.list() },
    readWallPicture: {
      from: "anyone",
      argument: z.object({ childId, id: PICTURE_ID }),
      answer: (asked) => paintings.of(asked.childId).wall.read(asked.id)?.text,
    },
    keepPhotoStamp: {
      from: "anyone",
      argument: z.object({ childId, name: photoNameSchema, bytes: BYTES }),
      answer: (asked) => paintings.of(asked.childId).keepPhotoStamp(asked.name, asked.bytes),
    },
    readPhotoStamp: {
      from: "anyone",
      argument: z.object({ childId, name: photoNameSchema }),
      answer: (asked) => paintings.of(asked.childId).readPhotoStamp(asked.name),
    },
    removePainting: {
      from: "grownUp",
      argument: z.object({ childId, id: z.union([PICTURE_ID, z.literal("easel")]) }),
      answer: (asked) => paintings.of(asked.childId).remove(asked.id),
    },
    copyPng: { from: "grownUp", argument: BYTES, answer: copyPng },
    savePng: savePngHandler(parts),
  };
}
