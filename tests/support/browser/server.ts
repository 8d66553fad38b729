/* Starts the one Chromium that all browser tests share. */
import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";

export default async function startChromium(project: TestProject) {
  const server = await chromium.launchServer({
    executablePath: "/usr/bin/chromium",
    host: "127.0.0.1",
    args: ["--disable-gpu", "--mute-audio"],
  });
  project.provide("chromium", server.wsEndpoint());
  return () => server.close();
}
