/*
 * Speech on Linux. Chromium would use speech-dispatcher, but does not tell it the volume, so every word would come at
 * full scale. eSpeak NG, the voice behind it on most desktops, gives its sound as a file that the mixer can play.
 */
import { execFile } from "node:child_process";
import type { Voice } from "#app/sound";

const TIME_LIMIT_MS = 4000;
/** A little slower than its usual 175, for a child. */
const WORDS_A_MINUTE = 145;

/** What it prints, or `undefined` if it is not installed, fails or hangs. */
function espeak(args: readonly string[], input = ""): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const options = { encoding: "buffer", timeout: TIME_LIMIT_MS, killSignal: "SIGKILL" } as const;
    const { stdin } = execFile("espeak-ng", args, options, (error, output) =>
      resolve(error ? undefined : output),
    );
    stdin?.on("error", () => undefined).end(input);
  });
}

/** Reads the table of `--voices`. It leaves out the accents of single towns, which have no name in other languages. */
export function voicesInTable(table: string): Voice[] {
  const rows = table.matchAll(/^\s*\d+\s+([a-z]{2,3})(?:-([a-z]{2}|\d{3}))?\s+\S+\s+(\S+)\s+\S+(.*)$/gm);
  const ranked = Array.from(rows, ([, language = "", region, name = "", others = ""]) => ({
    voice: {
      name: name.replaceAll("_", " "),
      lang: region ? `${language}-${region.toUpperCase()}` : language,
      default: false,
    },
    // A region's voice lists the plain language among its others, with a lower number the more usual it is.
    rank: Number(new RegExp(`\\(${language} (\\d+)\\)`).exec(others)?.[1] ?? 0),
  }));
  return ranked.sort((first, second) => first.rank - second.rank).map(({ voice }) => voice);
}

export async function listVoices(): Promise<Voice[]> {
  return voicesInTable(String((await espeak(["--voices"])) ?? ""));
}

/** The text goes in on standard input, where nothing is an option. Double brackets would make it phonemes. */
export function render(text: string, lang: string): Promise<Buffer | undefined> {
  return espeak(
    ["--stdout", "-b", "1", "-s", String(WORDS_A_MINUTE), "-v", lang],
    text.replace(/[[\]]/g, " "),
  );
}
