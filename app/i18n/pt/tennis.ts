import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("pt-PT", { one: "ponto", other: "pontos" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Gato", B: "Coelho" },
    call: (a, b) => `${a} ${a === b ? "iguais" : `a ${b}`}`,
    deuce: "Iguais",
    advantage: (player) => `Vantagem para ${player}`,
    wins: (player) => `${player} venceu!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "Juntos", match: "Partida" },
    count: (count) => `Seguidas: ${count}`,
    best: (count) => `Recorde: ${count}`,
    newBest: "Novo recorde!",
    computer: "Computador",
    levels: { easy: "Fácil", normal: "Normal" },
    keys: { A: "Qualquer tecla da esquerda", B: "Qualquer tecla da direita", alone: "Qualquer tecla" },
    play: "Jogar",
    playAgain: "Jogar de novo",
    choices: "Jogadores e jogo",
    game: "Jogo",
    sides: { A: "Esquerda", B: "Direita" },
    bestRally: (count) => `Melhor sequência: ${count}`,
  },
};
