/* Reads stored settings. A mistake loses as little as possible, and is reported in a notice. */
import type { Notice } from "#app/bridge";
import { salvage } from "#app/base";
import type { Settings } from "#app/settings";
import { settingsPatchSchema } from "./settings-schema";

type Problem = readonly [kind: Notice["kind"], name: string];

export interface Reading {
  readonly valid: Partial<Settings>;
  readonly problems: readonly Problem[];
}

/** Such as `children #2: look`. */
function labelOf(name: string, [row, ...inside]: readonly PropertyKey[]): string {
  if (typeof row !== "number") return name;
  return `${name} #${row + 1}${inside.length > 0 ? `: ${String(inside.at(-1))}` : ""}`;
}

/** A bad value loses only that setting, and a bad row of a list, or a bad part of a row, only itself. */
export function readSetting(name: string, stored: unknown): Reading {
  const { value = {}, lost } = salvage(settingsPatchSchema, { [name]: stored });
  return {
    valid: value,
    problems: lost.map(({ path, isUnknownName }) => [
      isUnknownName ? "unknownName" : "badValue",
      labelOf(name, path.slice(1)),
    ]),
  };
}
