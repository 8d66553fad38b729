/* Reads stored settings. A mistake loses as little as possible, and is reported in a notice. */
import type { Notice } from "#app/bridge";
import { isRecord } from "#app/base";
import type { Settings } from "#app/settings";
import { CHILD_FIELDS, childSchema, SETTINGS_FIELDS, settingsPatchSchema } from "./settings-schema";

type Problem = readonly [kind: Notice["kind"], name: string];

export interface Reading {
  readonly valid: Partial<Settings>;
  readonly problems: readonly Problem[];
}

/** Drops a child's invalid age or settings, and keeps the child. `label` names the row in the notice. */
function mendChild(row: unknown, label: string): { row: unknown; problems: Problem[] } {
  if (!isRecord(row)) return { row, problems: [] };
  const { age, settings = {}, ...child } = row;
  const problems: Problem[] = [];
  const isAgeValid = childSchema.shape.age.safeParse(age).success;
  if (!isAgeValid) problems.push(["badValue", `${label}: age`]);
  if (!isRecord(settings)) problems.push(["badValue", `${label}: settings`]);
  const valid = Object.entries(isRecord(settings) ? settings : {}).filter(([name, value]) => {
    if (childSchema.shape.settings.safeParse({ [name]: value }).success) return true;
    problems.push([Object.hasOwn(CHILD_FIELDS, name) ? "badValue" : "unknownName", `${label}: ${name}`]);
    return false;
  });
  return { row: { ...child, ...(isAgeValid && { age }), settings: Object.fromEntries(valid) }, problems };
}

/** A bad value loses only that setting, and a bad row of a list only that row. */
export function readSetting(name: string, value: unknown): Reading {
  if (!Object.hasOwn(SETTINGS_FIELDS, name)) return { valid: {}, problems: [["unknownName", name]] };
  const check = (candidate: unknown): Partial<Settings> | undefined =>
    settingsPatchSchema.safeParse({ [name]: candidate }).data;
  const whole = check(value);
  if (whole) return { valid: whole, problems: [] };

  const stored: readonly unknown[] = Array.isArray(value) ? value : [];
  const rows = stored.map((row, index) => {
    const label = `${name} #${index + 1}`;
    const mended = name === "children" ? mendChild(row, label) : { row, problems: [] };
    return check([mended.row])
      ? { good: [mended.row], problems: mended.problems }
      : { good: [], problems: [["badValue", label] as const] };
  });
  const good = rows.flatMap((row) => row.good);
  const rest = good.length > 0 ? check(good) : undefined;
  if (!rest) return { valid: {}, problems: [["badValue", name]] };
  return { valid: rest, problems: rows.flatMap((row) => row.problems) };
}
