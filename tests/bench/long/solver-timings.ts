/* Runs in a fresh process of Electron's own JavaScript engine, and prints milliseconds. */
import {
  currentGame,
  generateFreePlay,
  LightToggleStrategy,
  NO_PROGRESS,
  recordGame,
  RULES,
  solve,
} from "#app/lights-out";

function timed<Result>(work: () => Result) {
  const startMs = performance.now();
  return { result: work(), ms: performance.now() - startMs };
}

const grid = Array.from({ length: 19 }, () => Array<boolean>(19).fill(true));
const cold = timed(() => solve({ grid, strategy: new LightToggleStrategy() }));
// As the New button does it, on one game whose history grows.
const game = currentGame(NO_PROGRESS);
const boards = {};
for (const rule of RULES) {
  for (let rows = 2; rows <= 12; rows++) {
    for (let columns = 2; columns <= 12; columns++) {
      const made = timed(() => {
        game.newGame(generateFreePlay({ rows, columns, rule, difficulty: "hard" }, 1));
        return recordGame(NO_PROGRESS, "free", game);
      });
      boards[`${rule} ${columns}x${rows}`] = { board: made.ms, hint: timed(() => game.hint()).ms };
    }
  }
}
console.log(JSON.stringify({ coldMs: cold.ms, presses: cold.result!.length, boards }));
