import { writeFile } from "node:fs/promises";
import * as z from "zod/mini";
import { codeOf } from "../base/errors";
import type { FileChoice } from "../lock/file-choice";
import type { Handler } from "../window/ipc";

export interface SavePngParts {
  readonly files: FileChoice;
}

export function savePngHandler({ files }: SavePngParts): Handler<"savePng"> {
  return {
    from: "grownUp",
    argument: z.object({ title: z.string(), name: z.string(), bytes: z.instanceof(Uint8Array) }),
    async answer({ title, name, bytes }) {
      const file = await files.toSave(
        { title, kindName: "PNG", extensions: ["png"], startFolder: "pictures" },
        // The name includes the child's name, which may have any characters.
        name.replaceAll(/[^\p{L}\p{M}\p{N} -]/gu, "").trim(),
      );
      if (file === undefined) return undefined;
      return writeFile(file, bytes).then(
        () => ({ file }),
        (error: unknown) => ({ file, error: codeOf(error) }),
      );
    },
  };
}
