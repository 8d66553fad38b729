/* The largest files that a family may bring, each imported by the real app while its memory is watched. */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cacheFolder } from "../../../scripts/launcher/fallback-runtime";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { chooseFile } from "../../support/own-keys";
import { processesOf } from "../../support/processes";
import { report } from "../measure";

const MAX_MIB = 500;

const ffmpeg = "ffmpeg -v error -y";
const tone = (seconds: number, rate = 44_100) =>
  `${ffmpeg} -f lavfi -i sine=600:d=${seconds}:r=${rate} -ac 2`;
const hourOf = (name: string, options = "") =>
  `${tone(60)} ${options} minute-${name} && ${ffmpeg} -stream_loop 59 -i minute-${name} -c copy ${name} && rm minute-*`;
const photo = (size: string) => `${ffmpeg} -f lavfi -i testsrc2=s=2040x1530 -vf scale=${size} -frames:v 1`;
const jpegOf = (size: string, options = "") => `${photo(size)} -c:v ppm -f image2pipe - | cjpeg ${options} >`;

const REFUSED = /more than 60 million pixels|too much memory/;

/** The title, the shell command that makes the files, and what the panel must say. */
const CASES: [string, string, RegExp?][] = [
  ["A one-hour MP3", hourOf("a.mp3")],
  ["A one-hour M4A, with its index at the end", hourOf("a.m4a")],
  ["A one-hour Opus", hourOf("a.opus", "-b:a 16k")],
  ["A 99 MB WAV", `${tone(560)} a.wav`],
  ["A 200-megapixel PNG", `${photo("16320x12240")} -pix_fmt gray a.png`, REFUSED],
  ["A 60-megapixel PNG", `${photo("8900x6700")} a.png`],
  ["A 200-megapixel JPEG", `${jpegOf("16320x12240")} a.jpg`],
  ["A 200-megapixel progressive JPEG", `${jpegOf("16320x12240", "-progressive")} a.jpg`, REFUSED],
  [
    "A 49-megapixel HEIC",
    `${jpegOf("8064x6048")} b.jpg && heif-enc -p preset=ultrafast b.jpg -o a.heic && rm b.jpg`,
  ],
  ["A 98 MB BMP", `${photo("6600x4950")} -pix_fmt bgr24 a.bmp`, REFUSED],
  [
    "A zip of 1 GB",
    `${tone(113)} a.wav && for n in $(seq 49); do (cat a.wav; echo $n) > $((n % 10))-$n.wav; done`,
  ],
];

/** Made once, and kept outside the checkout. */
function zipFor(title: string, command: string) {
  const folder = join(cacheFolder(), "bench-imports", title.replace(/\W+/g, "-"));
  if (!existsSync(`${folder}.zip`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`${command} && zip -q -0 ../made.zip * && mv ../made.zip ${folder}.zip`, { cwd: folder });
    rmSync(folder, { recursive: true });
  }
  return `${folder}.zip`;
}

/** Of all the app's processes, without the pages of files. Shared memory counts once for each that maps it. */
function ownMemoryMiB(group: number) {
  const statusOf = (pid: number) => {
    try {
      return readFileSync(`/proc/${pid}/status`, "utf8");
    } catch {
      return "";
    }
  };
  const lines = processesOf(group).flatMap((pid) => [
    ...statusOf(pid).matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm),
  ]);
  return lines.reduce((sum, [, kiB]) => sum + Number(kiB), 0) / 1024;
}

test.for(CASES)("%s", async ([title, command, outcome = /^Undo: /]) => {
  const zip = zipFor(title, command);
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--activity", "toy"] });
  await app.openFamilyTab();
  const before = ownMemoryMiB(app.pid);
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, ownMemoryMiB(app.pid))), 10);
  await chooseFile(desktop, app, "Open a file…", zip);
  const startMs = performance.now();
  const said = app.page.getByText(/^Undo: |"a\.\w+"/).first();
  await said.waitFor({ timeout: 300_000 }).finally(() => clearInterval(timer));
  const seconds = (performance.now() - startMs) / 1000;
  const figures = `${(peak - before).toFixed(0)} MiB, ${seconds.toFixed(1)} s${outcome === REFUSED ? " to refuse it" : ""}`;
  report(title, figures, `at most ${MAX_MIB} MiB`, peak - before <= MAX_MIB);
  expect(await said.innerText(), app.log()).toMatch(outcome);
});
