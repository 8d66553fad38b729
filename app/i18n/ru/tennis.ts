import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("ru", { one: "очко", few: "очка", other: "очков" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Кот", B: "Заяц" },
    call: (a, b) => `${a} : ${b}`,
    deuce: "Ровно",
    advantage: (player) => `Больше: ${player}`,
    wins: (player) => `Побеждает ${player}!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "Вместе", match: "На счёт" },
    count: (count) => `Подряд: ${count}`,
    best: (count) => `Рекорд: ${count}`,
    newBest: "Новый рекорд!",
    computer: "Компьютер",
    levels: { easy: "Легко", normal: "Обычно" },
    keys: { A: "Любая клавиша слева", B: "Любая клавиша справа", alone: "Любая клавиша" },
    play: "Играть",
    playAgain: "Сыграть ещё",
    choices: "Игроки и игра",
    game: "Игра",
    sides: { A: "Слева", B: "Справа" },
    bestRally: (count) => `Рекорд в теннисе: ${count}`,
  },
};
