import { counted } from "../plural";

export const tennis = {
  tennis: {
    players: { A: "Cat", B: "Rabbit" },
    call: (a: number, b: number): string => `${a || "Love"} ${a === b ? "all" : `– ${b || "love"}`}`,
    deuce: "Deuce",
    advantage: (player: string): string => `Advantage ${player}`,
    wins: (player: string): string => `${player} wins!`,
    points: (player: string, count: number): string =>
      `${player}: ${counted("en", { one: "point", other: "points" })(count)}`,
    modes: { together: "Together", match: "Match" },
    count: (count: number): string => `In a row: ${count}`,
    best: (count: number): string => `Best: ${count}`,
    newBest: "A new best!",
    computer: "Computer",
    levels: { easy: "Easy", normal: "Normal" },
    keys: { A: "Any key on the left half", B: "Any key on the right half", alone: "Any key" },
    play: "Play",
    playAgain: "Play again",
    choices: "Players and game",
    game: "Game",
    sides: { A: "Left", B: "Right" },
    bestRally: (count: number): string => `Best rally: ${count}`,
  },
};
