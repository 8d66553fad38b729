export { ballX, PACES, progressOf, type Level } from "./flight";
export {
  handle,
  initialState,
  opponentOf,
  PLAYERS,
  pointsOf,
  winnerOf,
  type Command,
  type Player,
  type State,
} from "./points";
export {
  advanceRally,
  isBallInReach,
  startRally,
  swing,
  type Rally,
  type RallyEvent,
  type RallyStep,
  type Side,
  type Sides,
} from "./rally";
export { callOf, score, type Call, type PointCall } from "./scoring";
