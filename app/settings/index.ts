export * from "./activities";
export * from "./children";
export * from "./settings";
