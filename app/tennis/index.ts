export { castOf, charactersFor, partnersOf, type Cast, type Character, type Family } from "./cast";
export { ballX, PACES, progressOf, type Level } from "./flight";
export { bestOf, isNewBest, newGame, peopleOf, stepGame, type Game } from "./game";
export {
  handle,
  initialState,
  opponentOf,
  PLAYERS,
  pointsNeeded,
  pointsOf,
  winnerOf,
  type Command,
  type Player,
  type State,
} from "./points";
export { sidePressOf, type CourtSwitches, swingerOf, type SidePress } from "./presses";
export {
  advanceRally,
  isBallInReach,
  MODES,
  startRally,
  swing,
  type Mode,
  type Rally,
  type RallyEvent,
  type RallyStep,
  type Side,
  type Sides,
} from "./rally";
export { callOf, score, type Call, type PointCall } from "./scoring";
export { afterLostBall, afterPress, NOBODY_SEEN, sidesWith } from "./stand-in";
export { firstShot, followRally, OPENING_SCENE, sceneAt, type Scene, type Shot, type Spot } from "./scene";
