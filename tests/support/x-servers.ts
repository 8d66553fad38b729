import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openFramebuffer } from "./framebuffer";
import { start, until } from "./processes";

async function startServer(program: string, args: string[]) {
  const common = ["-displayfd", "1", "-dpi", "96", "-nolisten", "tcp", "-noreset"];
  const server = start(program, [...common, ...args], {}, "SIGTERM");
  return `:${await until(program, () => /^(\d+)\n/m.exec(server.output())?.[1])}`;
}

async function startXvfb(folder: string, size: string) {
  const display = await startServer("Xvfb", ["-fbdir", folder, "-screen", "0", `${size}x24`]);
  const screen = openFramebuffer(join(folder, "Xvfb_screen0"));
  onTestFinished(screen.close);
  return { display, screen };
}

/** Xvfb has one output. Xorg's dummy driver has DUMMY0 to DUMMY15, but only its pixels can be read, and slowly. */
async function startXorg(folder: string) {
  const [config, dump] = ["xorg.conf", "screen.xwd"].map((name) => join(folder, name));
  const section = (name: string, ...lines: string[]) =>
    `Section "${name}"\n${lines.join("\n")}\nEndSection\n`;
  writeFileSync(
    config,
    section("ServerFlags", 'Option "AutoAddDevices" "off"', 'Option "AutoAddGPU" "off"') +
      section("Device", 'Identifier "dummy"', 'Driver "dummy"', "VideoRam 64000"),
  );
  // Debian's /usr/bin/Xorg is a wrapper that lets only root choose the configuration.
  const display = await startServer("/usr/lib/xorg/Xorg", [
    "-config",
    config,
    "-logfile",
    join(folder, "xorg.log"),
  ]);
  function pixel(x: number, y: number) {
    execFileSync("xwd", ["-root", "-silent", "-display", display, "-out", dump]);
    const screen = openFramebuffer(dump);
    const colour = screen.pixel(x, y);
    screen.close();
    return colour;
  }
  return { display, screen: { pixel } };
}

export const X_SERVERS = { Xvfb: startXvfb, Xorg: startXorg };
