/* Stands in for the `electron` module, so that main's own stores and handlers can run in the test's process. */
let copied = "";

export const clipboard = {
  readText: async () => copied,
  writeText: async (text: string) => void (copied = text),
};
