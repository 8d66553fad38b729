import { expect, onTestFinished, test, vi } from "vitest";
import { planRun } from "../../../main/cli/plan";
import { TABLES_FOLDER } from "../../support/tables";

const plan = (line: string) => planRun(line.split(" ").filter(Boolean), TABLES_FOLDER);

test.for([
  ["--activty toy", "unknown option --activty"],
  ["--mutee", "--mutee"],
  ["-mute", "-mute"],
  ["--user-data=x", "--user-data"],
  ["--use-data-dir=x", "--use-data-dir"],
  ["--no-sandbx", "--no-sandbx"],
  ["--activity chess", 'must be one of toy, lights-out, tennis, paint, letters, not "chess"'],
  ["--locale=RU", '"RU"'],
  ["--activity", "--activity needs a value"],
  ["--locale --mute", "--locale needs a value"],
  ["--user-data-dir=", "--user-data-dir needs a value"],
  ["--mute=no", "takes no value"],
  ["toy", 'unexpected argument "toy"'],
  ["--puzzle 1 --activity toy", "cannot go with --activity toy"],
  ["--lock-only --activity toy", "--lock-only cannot go with --activity"],
  ["--lock-only --windowed", "--lock-only cannot go with --windowed"],
  ["--puzzle 10", "unsolvable"],
  ["--check-key-table package.json/keys.tsv", "cannot be read"],
  ["--locale ru --key-table nowhere.tsv", "не удаётся прочитать"],
])("%s exits with 2", async ([line, cause]) => {
  expect(await plan(line)).toEqual({ kind: "reply", exitCode: 2, text: expect.stringContaining(cause) });
});

test("Chromium's own switches pass", async () => {
  const line =
    "--no-sandbox --remote-debugging-port=0 --disable-gpu --ozone-platform=x11 --log-net-log=x --enable-logging --v=1 --inspect -psn_0_1";
  expect(await plan(line)).toEqual(await plan(""));
  expect(await plan("")).toMatchObject({ kind: "launch", overrides: {}, windowed: false });
});

test("flags become this run's overrides", async () => {
  expect(await plan("--activity toy --locale=ru --mute --windowed --user-data-dir=a=b")).toMatchObject({
    activity: "toy",
    windowed: true,
    userDataDir: "a=b",
    overrides: { language: "ru", muted: true },
  });
  expect(await plan("--puzzle .#./###/.#.")).toMatchObject({
    activity: "lights-out",
    puzzle: "C3X3-BMR",
  });
});

test.for([
  ["linux", "Ctrl+Alt+P"],
  ["win32", "Ctrl+Alt+P"],
  ["darwin", "Control+Option+P"],
] as const)("--help on %s names the keys as %s", async ([platform, chord]) => {
  const pretence = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => pretence.mockRestore());
  expect(await plan("--help")).toMatchObject({ exitCode: 0, text: expect.stringContaining(chord) });
});
