export { EDIT_COMMANDS, editCommandOf, type EditCommand } from "./editing";
export { HOUSE_RULES, isWayHome, stepHouse, UNTOUCHED_HOUSE, type House, type HouseEvent } from "./way-home";

export * from "./front";
export * from "./input";
