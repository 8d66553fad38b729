import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";

/** Xvfb's screen as it is at this instant, from the XWD file that it maps. */
export function openFramebuffer(file: string) {
  const descriptor = openSync(file, "r");
  const read = (length: number, position: number) => {
    const bytes = Buffer.allocUnsafe(length);
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  };
  const header = read(100, 0);
  const [width, height, stride] = [16, 20, 48].map((offset) => header.readUInt32BE(offset));
  const start = header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
  return {
    width,
    height,
    /** As `#rrggbb`. */
    pixel: (x: number, y: number) =>
      `#${(read(4, start + Math.round(y) * stride + Math.round(x) * 4).readUInt32LE() & 0xffffff).toString(16).padStart(6, "0")}`,
    /** Blue, green, red and an unused byte for each pixel. */
    row: (y: number) => read(width * 4, start + y * stride),
    /** Gives a function that reads these rows. It fills two buffers in turn, so that watching the screen makes no garbage. */
    watchRows(rows: number[]) {
      const buffers = [0, 1].map(() => Buffer.alloc(rows.length * width * 4));
      return () => {
        const [bytes] = buffers.reverse();
        rows.forEach((y, index) =>
          readSync(descriptor, bytes, index * width * 4, width * 4, start + y * stride),
        );
        return bytes;
      };
    },
    frame: () => read(stride * height, start),
    save(path: string) {
      const png = new PNG({ width, height });
      const frame = this.frame();
      for (let at = 0; at < frame.length; at += 4)
        png.data.set([frame[at + 2], frame[at + 1], frame[at], 255], at);
      writeFileSync(path, PNG.sync.write(png, { colorType: 2 }));
    },
    close: () => closeSync(descriptor),
  };
}

export type Framebuffer = ReturnType<typeof openFramebuffer>;
