#!/usr/bin/env node
/* Stands in for fpm, which electron-builder would download: takes its arguments for a deb, and runs dpkg-deb. */
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";

const text = { type: "string" } as const;
const list = { type: "string", multiple: true } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "input-type": { ...text, short: "s" },
    "output-type": { ...text, short: "t" },
    depends: { ...list, short: "d" },
    "deb-recommends": list,
    force: { type: "boolean" },
    name: text,
    version: text,
    iteration: text,
    architecture: text,
    maintainer: text,
    vendor: text,
    url: text,
    license: text,
    description: text,
    category: text,
    package: text,
    "deb-priority": text,
    "deb-compression": text,
    "after-install": text,
    "after-remove": text,
  },
});
if (values["output-type"] !== "deb" || !values.package)
  throw new Error("Only `-t deb --package FILE` is supported");

const root = mkdtempSync(join(tmpdir(), "playpen-deb-"));
try {
  for (const mapping of positionals) {
    const at = mapping.lastIndexOf("=");
    const destination = join(root, mapping.slice(at + 1));
    mkdirSync(dirname(destination), { recursive: true });
    cpSync(mapping.slice(0, at), destination, { recursive: true, verbatimSymlinks: true });
  }
  const fields = {
    Package: values.name,
    Version: [values.version, values.iteration].filter(Boolean).join("-"),
    Architecture: values.architecture,
    Maintainer: values.maintainer,
    "Installed-Size": execFileSync("du", ["-sk", root], { encoding: "utf8" }).split("\t")[0],
    Depends: values.depends?.join(", "),
    Recommends: values["deb-recommends"]?.join(", "),
    Section: values.category,
    Priority: values["deb-priority"],
    Homepage: values.url?.startsWith("https:") ? values.url : undefined,
    Description: values.description,
  };
  mkdirSync(join(root, "DEBIAN"));
  writeFileSync(
    join(root, "DEBIAN/control"),
    Object.entries(fields)
      .map(([name, value]) => (value ? `${name}: ${value}\n` : ""))
      .join(""),
  );
  for (const [name, script] of [
    ["postinst", values["after-install"]],
    ["postrm", values["after-remove"]],
  ] as const) {
    if (!script) continue;
    copyFileSync(script, join(root, "DEBIAN", name));
    chmodSync(join(root, "DEBIAN", name), 0o755);
  }
  execFileSync("chmod", ["-R", "u+rwX,go+rX,go-w", root]);
  const level = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? "3";
  execFileSync(
    "dpkg-deb",
    [
      "--root-owner-group",
      `-Z${values["deb-compression"] ?? "xz"}`,
      `-z${level}`,
      "--build",
      root,
      values.package,
    ],
    { stdio: "inherit" },
  );
} finally {
  rmSync(root, { recursive: true, force: true });
}
