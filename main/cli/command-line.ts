import { parseArgs } from "node:util";
import { LANGUAGES, type Language } from "#app/base";
import { ACTIVITY_IDS, type ActivityId } from "#app/kiosk";

export class UsageError extends Error {}

export interface CommandLine {
  readonly activity: ActivityId | undefined;
  readonly locale: Language | undefined;
  readonly puzzle: string | undefined;
  readonly keyTable: string | undefined;
  readonly checkKeyTable: string | undefined;
  readonly userDataDir: string | undefined;
  readonly mute: boolean;
  readonly lockOnly: boolean;
  readonly windowed: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

export const USAGE = `Usage: playpen [options]

  --activity NAME         go straight to locked play and stay there: ${ACTIVITY_IDS.join(", ")}
  --lock-only             lock the keyboard and the pointer, and leave the screen as it is
  --locale LANGUAGE       the language for this run: ${LANGUAGES.join(", ")}
  --mute                  no sound for this run
  --puzzle TEXT           play this board in Make It Dark: a share code, a Flip game ID,
                          or rows of 0 and 1 with / between them
  --key-table FILE        play with this key table
  --check-key-table FILE  print a key table's rows, or its errors, and open no window
  --user-data-dir=DIR     keep settings, progress and the log in DIR
  --windowed              an ordinary window and no lock, for development
  --help                  show this text
  --version               show the version`;

const VALUE_FLAGS = ["activity", "locale", "puzzle", "key-table", "check-key-table", "user-data-dir"];
const SWITCHES = ["mute", "lock-only", "windowed", "help", "version"];

/**
 * Switches that belong to Chromium, Node or an installer. They are told by family, because passing
 * everything unknown would also pass a misspelling of one of ours.
 */
const FOREIGN_SWITCH = new RegExp(
  `^(${[
    "(enable|disable|force|remote|ozone|log|trace|inspect|proxy|host|gtk|js|ignore|allow|in-process|renderer|gpu|audio|alsa|wayland|net-log|disk-cache)(-.+)?",
    "use-(gl|angle|vulkan|mock-keychain|(fake|system|gpu)-.+)|num-raster-threads",
    "no-(sandbox|zygote|first-run|proxy-server|default-browser-check|deprecation)",
    "lang|v|vmodule|display|class|password-store|autoplay-policy|single-process|touch-events|high-dpi-support|mute-audio|updated",
  ].join("|")})$`,
);

function oneOf<Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((candidate) => candidate === value);
  if (value !== undefined && !choice)
    throw new UsageError(`--${flag} must be one of ${choices.join(", ")}, not "${value}"`);
  return choice;
}

function readFlags(args: readonly string[]): Map<string, string | undefined> {
  const { tokens } = parseArgs({
    // macOS adds a process serial number on a first launch from the Finder.
    args: args.filter((arg) => !arg.startsWith("-psn_")),
    options: Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: "string" }])),
    strict: false,
    tokens: true,
  });
  const flags = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") throw new UsageError(`unexpected argument "${token.value}"`);
    const { name, value, rawName } = token;
    if (!rawName.startsWith("--")) {
      if (rawName !== "-h")
        throw new UsageError(`unknown option ${args.find((arg) => arg.startsWith(rawName)) ?? rawName}`);
      flags.set("help", undefined);
    } else if (VALUE_FLAGS.includes(name)) {
      if (!value || (!token.inlineValue && value.startsWith("--")))
        throw new UsageError(`${rawName} needs a value`);
      flags.set(name, value);
    } else if (SWITCHES.includes(name)) {
      if (value !== undefined) throw new UsageError(`${rawName} takes no value, but was given "${value}"`);
      flags.set(name, undefined);
    } else if (!FOREIGN_SWITCH.test(name)) {
      throw new UsageError(`unknown option ${rawName}`);
    }
  }
  return flags;
}

/** Throws a `UsageError` that names the flag or value at fault. */
export function parseCommandLine(args: readonly string[]): CommandLine {
  const flags = readFlags(args);
  const activity = oneOf("activity", flags.get("activity"), ACTIVITY_IDS);
  const puzzle = flags.get("puzzle");
  if (puzzle !== undefined && activity && activity !== "lights-out") {
    throw new UsageError(`--puzzle plays lights-out, so it cannot go with --activity ${activity}`);
  }
  const clash = ["activity", "puzzle", "windowed"].find((name) => flags.has(name));
  if (flags.has("lock-only") && clash) throw new UsageError(`--lock-only cannot go with --${clash}`);
  return {
    activity: puzzle === undefined ? activity : "lights-out",
    locale: oneOf("locale", flags.get("locale"), LANGUAGES),
    puzzle,
    keyTable: flags.get("key-table"),
    checkKeyTable: flags.get("check-key-table"),
    userDataDir: flags.get("user-data-dir"),
    mute: flags.has("mute"),
    lockOnly: flags.has("lock-only"),
    windowed: flags.has("windowed"),
    help: flags.has("help"),
    version: flags.has("version"),
  };
}
