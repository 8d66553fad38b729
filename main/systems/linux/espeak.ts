/*
 * Speech on Linux. Chromium would use speech-dispatcher, but does not tell it the volume, so every word would come at
 * full scale. eSpeak NG, the voice behind it on most desktops, gives its sound as a file that the mixer can play.
 */
import { execFile } from "node:child_process";
import type { Voice } from "#app/sound";

const TIME_LIMIT_MS = 4000;
/** A little slower than its usual 175, for a child. */
const WORDS_A_MINUTE = 145;
/** A woman's voice at about 220 Hz, as loud as the usual man's at about 100. */
const VARIANT = "f3";

/** Letters' names that eSpeak NG gets wrong however they are spelt, by language and name, with their phonemes. */
const MISREAD_NAMES = new Map([
  // It says И as І, and Щ as in Russian.
  ["uk и", "'y"],
  ["uk ща", "StS'A"],
  // It cannot read the dot that makes these hard.
  ["he בֵּית", "b'et"],
  ["he פֵּא", "p'e"],
]);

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

interface EspeakVoice extends Voice {
  /** The name of its file. A variant is silently ignored after anything else, even `en-GB`. */
  readonly file: string;
}

/** Reads the table of `--voices`. It leaves out the accents of single towns, which have no name in other languages. */
export function voicesInTable(table: string): EspeakVoice[] {
  const rows = table.matchAll(
    /^\s*\d+\s+([a-z]{2,3})(?:-([a-z]{2}|\d{3}))?\s+\S+\s+(\S+)\s+(?:\S*\/)?(\S+)(.*)$/gm,
  );
  const ranked = Array.from(rows, ([, language = "", region, name = "", file = "", others = ""]) => ({
    voice: {
      name: name.replaceAll("_", " "),
      lang: region ? `${language}-${region.toUpperCase()}` : language,
      default: false,
      file,
    },
    // A region's voice lists the plain language among its others, with a lower number the more usual it is.
    rank: Number(new RegExp(`\\(${language} (\\d+)\\)`).exec(others)?.[1] ?? 0),
  }));
  return ranked.sort((first, second) => first.rank - second.rank).map(({ voice }) => voice);
}

let listed: readonly EspeakVoice[] = [];

export async function listVoices(): Promise<readonly Voice[]> {
  listed = voicesInTable(String((await espeak(["--voices"])) ?? ""));
  return listed;
}

/** Double brackets hold phonemes, so a family's text loses its brackets before ours go in. */
export function textForEspeak(text: string, lang: string): string {
  const plain = text.replace(/[[\]]/g, " ");
  const [firstWord = ""] = plain.split(/[\s,]/);
  const phonemes = MISREAD_NAMES.get(`${lang} ${firstWord}`);
  return phonemes ? `[[${phonemes}]]${plain.slice(firstWord.length)}` : plain;
}

/** `lang` is that of a voice from `listVoices`. The text goes in on standard input, where nothing is an option. */
export function render(text: string, lang: string): Promise<Buffer | undefined> {
  const file = listed.find((voice) => voice.lang === lang)?.file ?? lang;
  return espeak(
    ["--stdout", "-b", "1", "-s", String(WORDS_A_MINUTE), "-v", `${file}+${VARIANT}`],
    textForEspeak(text, lang),
  );
}
