import { expect, test } from "vitest";
import { chooseVoice, stepTurns, type Turns } from "#app/sound";
import { voicesInTable } from "../../../main/systems/linux/espeak";

const KINDS = {
  moo: "voice",
  quack: "voice",
  mummy: "recording",
  gran: "recording",
  word: "speech",
} as const;
type Name = keyof typeof KINDS;
type Utterance = { kind: (typeof KINDS)[Name]; name: Name };

/** Who sounds, and who waits, after these have been asked for. */
function after(...events: (Name | "ended")[]) {
  const { current, waiting } = events.reduce<Turns<Utterance>>(
    (turns, name) =>
      stepTurns(
        turns,
        name === "ended" ? { type: name } : { type: "ask", utterance: { kind: KINDS[name], name } },
      ),
    {},
  );
  return [current?.name, waiting?.name];
}

test("an end with nothing sounding is no harm", () => {
  expect(after("ended")).toEqual([undefined, undefined]);
});

test("a later voice replaces a voice, speech, and the word that was waiting", () => {
  expect(after("moo", "quack")).toEqual(["quack", undefined]);
  expect(after("word", "quack")).toEqual(["quack", undefined]);
  expect(after("moo", "word", "quack")).toEqual(["quack", undefined]);
});

test("the word waits for the voice", () => {
  expect(after("moo", "word")).toEqual(["moo", "word"]);
  expect(after("moo", "word", "ended")).toEqual(["word", undefined]);
});

test("a recording is let finish, and only another recording or the word follows it", () => {
  expect(after("mummy", "moo")).toEqual(["mummy", undefined]);
  expect(after("mummy", "mummy", "ended")).toEqual([undefined, undefined]);
  expect(after("mummy", "gran", "ended")).toEqual(["gran", undefined]);
  expect(after("mummy", "gran", "moo", "word")).toEqual(["mummy", "word"]);
});

test("stopping one owner leaves what another has waiting", () => {
  const [mummy, word] = [
    { kind: "recording", name: "mummy" } as const,
    { kind: "speech", name: "word" } as const,
  ];
  const stopped = stepTurns<Utterance>(
    { current: mummy, waiting: word },
    { type: "stop", isStopped: (each) => each === mummy },
  );
  expect(stopped).toEqual({ current: word, waiting: undefined });
});

test("eSpeak NG's table gives plain voices, the usual one first, and a stored name chooses", () => {
  const voices =
    voicesInTable(`Pty Language       Age/Gender VoiceName          File                 Other Languages
 5  en-029          --/M      English_(Caribbean) gmw/en-029           (en 10)
 2  en-gb           --/M      English_(Great_Britain) gmw/en               (en 2)
 5  en-gb-x-gbclan  --/M      English_(Lancaster) gmw/en-GB-x-gbclan   (en-gb 3)(en 5)
 2  en-us           --/M      English_(America)  gmw/en-US            (en 3)
 5  ru              --/M      Russian            zle/ru               `);
  expect(voices.map(({ lang }) => lang)).toEqual(["ru", "en-GB", "en-US", "en-029"]);
  expect(chooseVoice("cat", voices, { languages: ["en"], chosenName: "" })?.lang).toBe("en-GB");
  const stored = "English (Caribbean)";
  expect(chooseVoice("cat", voices, { languages: ["en"], chosenName: stored })?.lang).toBe("en-029");
  expect(voicesInTable("")).toEqual([]);
});
