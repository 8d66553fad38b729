import electronLog from "electron-log/node";

/** Never give it a key, a symbol or anything else that a person typed. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** Past this size the file becomes `*.old.log` and a new one starts, so there are at most two. */
const MAX_LOG_BYTES = 256 * 1024;

/** Uses electron-log's plain Node entry, which opens no channel from the page. */
export function openLog(file: string): Log {
  const log = electronLog.create({ logId: file });
  // Otherwise it looks for a package.json in the working folder, and writes nothing when there is none.
  log.transports.file.setAppName("Playpen");
  log.transports.file.resolvePathFn = () => file;
  log.transports.file.maxSize = MAX_LOG_BYTES;
  log.transports.console.level = "error";
  return log;
}
