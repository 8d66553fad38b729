export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's short name for a failure, such as `ENOSPC`, or else its message. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error && typeof error.code === "string"
    ? error.code
    : messageOf(error);
}

/** Whether a file operation failed because there is no such file. */
export const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(codeOf(error));
