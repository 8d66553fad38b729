import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("de", { one: "Punkt", other: "Punkte" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Katze", B: "Hase" },
    call: (a, b) => `${a} ${a === b ? "beide" : `: ${b}`}`,
    deuce: "Einstand",
    advantage: (player) => `Vorteil ${player}`,
    wins: (player) => `${player} gewinnt!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "Zusammen", match: "Match" },
    count: (count) => `In Folge: ${count}`,
    best: (count) => `Rekord: ${count}`,
    newBest: "Neuer Rekord!",
    computer: "Computer",
    levels: { easy: "Leicht", normal: "Normal" },
    keys: { A: "Jede Taste der linken Hälfte", B: "Jede Taste der rechten Hälfte", alone: "Jede Taste" },
    play: "Spielen",
    playAgain: "Noch mal",
    choices: "Spieler und Spielart",
    game: "Spielart",
    sides: { A: "Links", B: "Rechts" },
    bestRally: (count) => `Längster Ballwechsel: ${count}`,
  },
};
