export * from "./activities";
export * from "./children";
export * from "./family-keys";
export * from "./history";
export * from "./removed";
export * from "./settings";
export * from "./screens";
