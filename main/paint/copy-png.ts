import { clipboard, ClipboardItem, nativeImage, type NativeImage } from "electron";

/** The clipboard of Electron 41, which the launcher falls back on. It has no `ClipboardItem`. */
interface OlderClipboard {
  writeImage(image: NativeImage): void;
}

const isOlder = (board: object): board is OlderClipboard => "writeImage" in board;

export async function copyPng(bytes: Uint8Array): Promise<void> {
  const png = Buffer.from(bytes);
  if (isOlder(clipboard)) clipboard.writeImage(nativeImage.createFromBuffer(png));
  else await clipboard.write([new ClipboardItem({ "image/png": new Blob([png], { type: "image/png" }) })]);
}
