import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("uk", { one: "очко", few: "очки", other: "очок" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Котик", B: "Зайчик" },
    call: (a, b) => `${a} : ${b}`,
    deuce: "Рівно",
    advantage: (player) => `Більше: ${player}`,
    wins: (player) => `Перемагає ${player}!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "Разом", match: "Матч" },
    count: (count) => `Поспіль: ${count}`,
    best: (count) => `Рекорд: ${count}`,
    newBest: "Новий рекорд!",
    computer: "Комп’ютер",
    levels: { easy: "Легко", normal: "Звичайно" },
    keys: { A: "Будь-яка клавіша ліворуч", B: "Будь-яка клавіша праворуч", alone: "Будь-яка клавіша" },
    play: "Грати",
    playAgain: "Зіграти ще",
    choices: "Гравці та гра",
    game: "Гра",
    sides: { A: "Ліворуч", B: "Праворуч" },
    bestRally: (count) => `Рекорд у тенісі: ${count}`,
  },
};
