import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** These drive the real app in real time, so few may run at once. */
const realApp = (name: string, testTimeout = 120_000, maxWorkers = 1) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    exclude: process.env.BENCH_LONG ? [] : ["tests/bench/long/**"],
    maxWorkers,
    testTimeout,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 10_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.ts"],
          setupFiles: ["tests/support/seed.ts"],
          testTimeout: 180_000,
          maxWorkers: "100%",
        },
      },
      {
        resolve: { alias: { electron: join(import.meta.dirname, "tests/support/browser/electron.ts") } },
        test: { ...realApp("browser", 120_000, 2).test, globalSetup: ["tests/support/browser/server.ts"] },
      },
      realApp("smoke", 180_000),
      realApp("desktop", 180_000, 2),
      realApp("windows"),
      realApp("install", 600_000),
      realApp("launch"),
      realApp("screenshots", 300_000, 2),
      realApp("bench", 1_800_000),
    ],
  },
});
