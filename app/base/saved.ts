/** Gives a stored value back if it can be used, and throws if not. `lose` names a part that it had to drop. */
export type Reader<Value> = (stored: unknown, lose: (part: string) => void) => Value;

/** What an activity keeps for each child. A field that a later release adds starts at its initial value. */
export interface SavedState<State> {
  /** Never throws. */
  readonly read: Reader<State>;
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function checked<Value>(isValid: (stored: unknown) => stored is Value): Reader<Value> {
  return (stored) => {
    if (!isValid(stored)) throw new TypeError("The stored value cannot be used");
    return stored;
  };
}

export function oneOf<const Choice>(choices: readonly Choice[]): Reader<Choice> {
  return checked((stored): stored is Choice => choices.some((choice) => choice === stored));
}

export const anyText: Reader<string> = checked((stored) => typeof stored === "string");

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Reader<number> {
  return checked(
    (stored): stored is number => Number.isInteger(stored) && Number(stored) >= min && Number(stored) <= max,
  );
}

function readParts<Value>(
  stored: unknown,
  readerOf: (name: string) => Reader<Value> | undefined,
  lose: (part: string) => void,
): Record<string, Value> {
  const parts = Object.entries(checked(isRecord)(stored, lose)).flatMap(([name, value]) => {
    try {
      const reader = readerOf(name);
      return reader && value !== undefined
        ? [[name, reader(value, (part) => lose(`${name}.${part}`))] as const]
        : [];
    } catch {
      lose(name);
      return [];
    }
  });
  return Object.fromEntries(parts);
}

/** An object with any names. A bad entry is dropped alone. */
export function entries<Value>(reader: Reader<Value>): Reader<Readonly<Record<string, Value>>> {
  return (stored, lose) => readParts(stored, () => reader, lose);
}

/** An array. A bad item is dropped alone. */
export function items<Value>(reader: Reader<Value>): Reader<readonly Value[]> {
  return (stored, lose) => {
    const byIndex = Object.fromEntries(checked(Array.isArray)(stored, lose).entries());
    return Object.values(entries(reader)(byIndex, lose));
  };
}

type Readers<State> = { readonly [Name in keyof State]-?: Reader<State[Name]> };

/** An object with known names. A field that is bad or missing alone takes its initial value. */
export function fields<State extends object>(initial: State, readers: Readers<State>): Reader<State> {
  const byName = new Map<string, Reader<unknown>>(Object.entries(readers));
  return (stored, lose) => ({ ...initial, ...readParts(stored, (name) => byName.get(name), lose) });
}

export function savedState<State extends object>(initial: State, readers: Readers<State>): SavedState<State> {
  const read = fields(initial, readers);
  return {
    read(stored, lose) {
      if (isRecord(stored)) return read(stored, lose);
      if (stored !== undefined) lose("*");
      return initial;
    },
  };
}
