import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("fr", { one: "point", other: "points" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Chat", B: "Lapin" },
    call: (a, b) => `${a} ${a === b ? "partout" : `– ${b}`}`,
    deuce: "Égalité",
    advantage: (player) => `Avantage ${player}`,
    wins: (player) => `${player} a gagné\u00a0!`,
    points: (player, count) => `${player}\u00a0: ${points(count)}`,
    modes: { together: "Ensemble", match: "Match" },
    count: (count) => `À la suite\u00a0: ${count}`,
    best: (count) => `Record\u00a0: ${count}`,
    newBest: "Nouveau record\u00a0!",
    computer: "Ordinateur",
    levels: { easy: "Facile", normal: "Normal" },
    keys: {
      A: "Une touche de la moitié gauche",
      B: "Une touche de la moitié droite",
      alone: "N’importe quelle touche",
    },
    play: "Jouer",
    playAgain: "Rejouer",
    choices: "Joueurs et jeu",
    game: "Jeu",
    sides: { A: "À gauche", B: "À droite" },
    bestRally: (count) => `Meilleur échange\u00a0: ${count}`,
  },
};
