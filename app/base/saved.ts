/* Reads what was stored. A mistake costs the smallest part that holds it, and that part is named. */
import * as z from "zod/mini";

export type Path = readonly PropertyKey[];

export interface Salvaged<Value> {
  /** `undefined` if nothing of it could be used. */
  readonly value: Value | undefined;
  /** Where each dropped part was, in the stored value. An unknown name is one that a strict object refused. */
  readonly lost: readonly { readonly path: Path; readonly isUnknownName: boolean }[];
}

const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, at) => String(key) === String(path[at]));

/** A copy without the parts at `dropped`. `places` gets each remaining item's place in the stored list, by its new path. */
function without(
  value: unknown,
  dropped: readonly Path[],
  path: Path,
  newPath: Path,
  places: Map<string, Path>,
): unknown {
  places.set(newPath.join("\n"), path);
  if (typeof value !== "object" || value === null) return value;
  const inside = dropped.filter((each) => startsWith(each, path));
  const kept = Object.entries(value).filter(
    ([key]) => !inside.some((each) => each.length === path.length + 1 && String(each.at(-1)) === key),
  );
  return Array.isArray(value)
    ? kept.map(([key, item], at) => without(item, inside, [...path, Number(key)], [...newPath, at], places))
    : Object.fromEntries(
        kept.map(([key, item]) => [key, without(item, inside, [...path, key], [...newPath, key], places)]),
      );
}

/** Drops whatever `schema` refuses and tries again. A part that was needed takes the part around it along. */
export function salvage<Value>(schema: z.ZodMiniType<Value>, stored: unknown): Salvaged<Value> {
  let lost: Salvaged<Value>["lost"] = [];
  let places = new Map<string, Path>();
  for (let result = schema.safeParse(stored); ;) {
    if (result.success) return { value: result.data, lost };
    if (lost.length === 0) without(stored, [], [], [], places);
    for (const issue of result.error.issues) {
      const isUnknownName = issue.code === "unrecognized_keys";
      for (const wrong of isUnknownName ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]) {
        const path = places.get(wrong.join("\n")) ?? places.get(wrong.slice(0, -1).join("\n")) ?? [];
        if (path.length === 0) return { value: undefined, lost: [{ path, isUnknownName: false }] };
        if (!lost.some((each) => startsWith(path, each.path)))
          lost = [...lost.filter((each) => !startsWith(each.path, path)), { path, isUnknownName }];
      }
    }
    places = new Map();
    result = schema.safeParse(
      without(
        stored,
        lost.map(({ path }) => path),
        [],
        [],
        places,
      ),
    );
  }
}

/** What an activity keeps for each child. A field that is missing, or that a later release adds, takes its initial value. */
export interface SavedState<State> {
  /** Never throws. `lose` is told of each part that had to be dropped. */
  readonly read: (stored: unknown, lose: (part: string) => void) => State;
}

type Shape<State> = { readonly [Name in keyof State]-?: z.ZodMiniType<Exclude<State[Name], undefined>> };

/** An object whose fields are each optional, and filled in from `initial`. */
export function withDefaults<State extends object>(
  initial: State,
  shape: Shape<State>,
): z.ZodMiniType<State> {
  const parts = z.partial(z.object(shape as Record<string, z.ZodMiniType>));
  return z.pipe(
    parts,
    z.transform((given) => ({
      ...initial,
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    })),
  );
}

export function savedState<State extends object>(initial: State, shape: Shape<State>): SavedState<State> {
  const schema = withDefaults(initial, shape);
  return {
    read(stored, lose) {
      const { value = initial, lost } = salvage(schema, stored === undefined ? {} : stored);
      for (const { path } of lost) lose(path.join(".") || "*");
      return value;
    },
  };
}

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

/** For a value that can be judged only by trying it. If `read` throws, the whole value is refused. */
export function tried<Value>(read: (stored: unknown) => Value): z.ZodMiniType<Value> {
  return z.transform((stored, context) => {
    try {
      return read(stored);
    } catch {
      context.issues.push({ code: "custom", input: stored });
      return z.NEVER;
    }
  });
}
