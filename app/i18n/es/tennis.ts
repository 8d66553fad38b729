import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("es", { one: "punto", other: "puntos" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Gato", B: "Conejo" },
    call: (a, b) => `${a || "Nada"} ${a === b ? "iguales" : `– ${b || "nada"}`}`,
    deuce: "Iguales",
    advantage: (player) => `Ventaja para ${player}`,
    wins: (player) => `¡Gana ${player}!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "En equipo", match: "Partido" },
    count: (count) => `Seguidas: ${count}`,
    best: (count) => `Récord: ${count}`,
    newBest: "¡Nuevo récord!",
    computer: "Máquina",
    levels: { easy: "Fácil", normal: "Normal" },
    keys: {
      A: "Cualquier tecla de la izquierda",
      B: "Cualquier tecla de la derecha",
      alone: "Cualquier tecla",
    },
    play: "Jugar",
    playAgain: "Otra vez",
    choices: "Jugadores y juego",
    game: "Juego",
    sides: { A: "Izquierda", B: "Derecha" },
    bestRally: (count) => `Mejor peloteo: ${count}`,
  },
};
