import { writeSync } from "node:fs";
import { describeTableProblem, STRINGS } from "#app/i18n";
import { parsePlayablePuzzle, PuzzleError, type Puzzle } from "#app/lights-out";
import type { ActivityId, Settings } from "#app/settings";
import type { KeyRow } from "#app/toy";
import { version } from "../../package.json";
import { codeOf } from "../errors";
import { readKeyTableFile } from "../key-tables/files";
import { parseCommandLine, USAGE, UsageError, type CommandLine } from "./command-line";

export interface Launch {
  readonly kind: "launch";
  readonly activity: ActivityId | undefined;
  readonly puzzle: Puzzle | undefined;
  /** Settings for this run only. */
  readonly overrides: Partial<Settings>;
  readonly userDataDir: string | undefined;
  readonly windowed: boolean;
}

export interface Reply {
  readonly kind: "reply";
  readonly exitCode: 0 | 2;
  /** For stdout on success, and for stderr otherwise. */
  readonly text: string;
}

const STDOUT = 1;
const STDERR = 2;

class TableRefused extends Error {}

const success = (text: string): Reply => ({ kind: "reply", exitCode: 0, text });
const refusal = (text: string): Reply => ({ kind: "reply", exitCode: 2, text });

function rowsOf(file: string, { locale = "en" }: CommandLine): readonly KeyRow[] {
  const reading = readKeyTableFile(file);
  if ("rows" in reading) return reading.rows;
  throw new TableRefused(
    reading.problems
      .map((problem) => `${file}: ${describeTableProblem(problem, STRINGS[locale])}`)
      .join("\n"),
  );
}

function planCommand(command: CommandLine): Launch | Reply {
  if (command.help) return success(`${USAGE}\n\n${STRINGS[command.locale ?? "en"].wayOut.printed}`);
  if (command.version) return success(version);
  if (command.checkKeyTable) {
    return success(
      rowsOf(command.checkKeyTable, command)
        .map((row) => `${row.code}\t${row.symbol}\t${row.colour}`)
        .join("\n"),
    );
  }
  return {
    kind: "launch",
    activity: command.activity,
    puzzle: command.puzzle === undefined ? undefined : parsePlayablePuzzle(command.puzzle),
    overrides: {
      ...(command.locale && { language: command.locale }),
      ...(command.mute && { muted: true }),
      ...(command.keyTable && { ownKeys: rowsOf(command.keyTable, command), useOwnKeys: true }),
    },
    userDataDir: command.userDataDir,
    windowed: command.windowed,
  };
}

/** Does all that needs no window, so that the launcher can answer without Electron or a display. */
export function planRun(args: readonly string[]): Launch | Reply {
  try {
    return planCommand(parseCommandLine(args));
  } catch (error) {
    if (error instanceof UsageError) return refusal(`playpen: ${error.message}\nSee playpen --help.`);
    if (error instanceof PuzzleError) return refusal(`playpen: --puzzle: ${error.message}`);
    if (error instanceof TableRefused) return refusal(error.message);
    throw error;
  }
}

/**
 * Writes and exits without returning to the event loop: Electron would go on to open the display,
 * and crash where there is none. A pipe may take the text in parts, or be full for a moment.
 */
export function sendReply({ exitCode, text }: Reply): never {
  let rest = Buffer.from(`${text}\n`);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(writeSync(exitCode === 0 ? STDOUT : STDERR, rest));
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") break;
    }
  }
  process.exit(exitCode);
}
