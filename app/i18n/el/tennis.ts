import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("el", { one: "πόντος", other: "πόντοι" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "Γάτα", B: "Λαγός" },
    call: (a, b) => `${a} – ${b}`,
    deuce: "Ισοπαλία",
    advantage: (player) => `Πλεονέκτημα: ${player}`,
    wins: (player) => `${player}: νίκη!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "Μαζί", match: "Αγώνας" },
    count: (count) => `Στη σειρά: ${count}`,
    best: (count) => `Ρεκόρ: ${count}`,
    newBest: "Νέο ρεκόρ!",
    computer: "Υπολογιστής",
    levels: { easy: "Εύκολο", normal: "Κανονικό" },
    keys: { A: "Όποιο πλήκτρο θες, αριστερά", B: "Όποιο πλήκτρο θες, δεξιά", alone: "Όποιο πλήκτρο θες" },
    play: "Παίξε",
    playAgain: "Παίξε ξανά",
    choices: "Παίκτες και παιχνίδι",
    game: "Παιχνίδι",
    sides: { A: "Αριστερά", B: "Δεξιά" },
    bestRally: (count) => `Ρεκόρ στο τένις: ${count}`,
  },
};
