import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { familyOfTable, type Settings } from "#app/settings";
import type { ActivityId } from "#app/kiosk";
import { version } from "../../package.json";
import type { MediaSource } from "../storage/media-source";
import { printedWayOut } from "../systems/way-out";
import { parseCommandLine, USAGE, UsageError, type CommandLine } from "./command-line";
import type { Reply } from "./reply";

export interface Launch {
  readonly kind: "launch";
  readonly activity: ActivityId | undefined;
  /** The share code of the board of `--puzzle`. */
  readonly puzzle: string | undefined;
  /** Settings for this run only. */
  readonly overrides: Partial<Settings>;
  /** The pictures and sounds of `--key-table`, to be converted once there is a window. */
  readonly media: MediaSource[];
  /** A warning to print about the files of `--key-table` that could not be used. */
  readonly warning: string;
  readonly userDataDir: string | undefined;
  readonly windowed: boolean;
  readonly lockOnly: boolean;
}

const success = (text: string): Reply => ({ kind: "reply", exitCode: 0, text });
const refusal = (text: string): Reply => ({ kind: "reply", exitCode: 2, text });

async function readPuzzle(text: string): Promise<string | Reply> {
  const { formatShareCode, parsePlayablePuzzle, PuzzleError } = await import("#app/lights-out");
  try {
    return formatShareCode(parsePlayablePuzzle(text));
  } catch (error) {
    if (error instanceof PuzzleError) return refusal(`playpen: --puzzle: ${error.message}`);
    throw error;
  }
}

/** The readers of tables and boards are loaded only for a command line that names one. */
async function planCommand(command: CommandLine, tablesFolder: string): Promise<Launch | Reply> {
  const { locale = "en" } = command;
  if (command.help) return success(`${USAGE}\n\n${await printedWayOut(locale)}`);
  if (command.version) return success(version);
  const file = command.checkKeyTable ?? command.keyTable;
  const table =
    file === undefined
      ? undefined
      : await (await import("./given-table")).readGivenTable(file, locale, tablesFolder);
  if (typeof table === "string") return refusal(table);
  if (table && command.checkKeyTable) return table.lost ? refusal(table.lost) : success(table.listing);
  const puzzle = command.puzzle === undefined ? undefined : await readPuzzle(command.puzzle);
  if (typeof puzzle === "object") return puzzle;
  return {
    kind: "launch",
    activity: command.activity,
    puzzle,
    overrides: {
      ...(command.locale && { language: command.locale }),
      ...(command.mute && { muted: true }),
      ...(table && { ...familyOfTable(table.rows, table.keyless, randomUUID), useOwnKeys: true }),
    },
    media: table?.media ?? [],
    warning: table?.lost ?? "",
    userDataDir: command.userDataDir,
    windowed: command.windowed,
    lockOnly: command.lockOnly,
  };
}

/**
 * Does all that needs no window, so that the launcher can answer without Electron or a display. It waits
 * for nothing but its own code, and so settles before Electron goes on to open the display.
 */
export async function planRun(
  args: readonly string[],
  tablesFolder = join(__dirname, "key-tables"),
): Promise<Launch | Reply> {
  try {
    return await planCommand(parseCommandLine(args), tablesFolder);
  } catch (error) {
    if (error instanceof UsageError) return refusal(`playpen: ${error.message}\nSee playpen --help.`);
    throw error;
  }
}
