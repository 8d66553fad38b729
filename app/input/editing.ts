import type { KeyInput } from "./key-codes";

/** Named as the methods of Electron's `webContents`. */
export const EDIT_COMMANDS = ["selectAll", "copy", "paste", "cut", "undo"] as const;
export type EditCommand = (typeof EDIT_COMMANDS)[number];

const COMMAND_OF_LETTER: Readonly<Partial<Record<string, EditCommand>>> = {
  a: "selectAll",
  c: "copy",
  v: "paste",
  x: "cut",
  z: "undo",
};

/**
 * The editing command for a key, given the keys that are held. A key that types no Latin letter is
 * matched by its position.
 */
export function editCommandOf(
  { code, key = "", phase }: KeyInput,
  held: readonly string[],
): EditCommand | undefined {
  const isHeld = (modifier: RegExp): boolean => held.some((each) => modifier.test(each));
  // Control with Alt is either AltGr or the start of the gate's chord.
  if (phase !== "down" || !isHeld(/^(Control|Meta)/) || isHeld(/^(Alt|Shift)/)) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return letter === undefined ? undefined : COMMAND_OF_LETTER[letter.toLowerCase()];
}
