import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openLog } from "../../../main/base/log";
import { scratchFolder } from "../../support/processes";

test("the log stays bounded", () => {
  const folder = scratchFolder();
  const log = openLog(join(folder, "playpen.log"));
  for (let line = 0; line < 2000; line++) log.info("x".repeat(1000));
  expect(readdirSync(folder).sort()).toEqual(["playpen.log", "playpen.old.log"]);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).size).toBeLessThan(270_000);
});
