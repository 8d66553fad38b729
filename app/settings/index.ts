export * from "./activities";
export * from "./children";
export * from "./retired";
export * from "./settings";
