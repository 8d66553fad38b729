import type * as en from "../en/tennis";
import { counted } from "../plural";

const points = counted("he", { one: "נקודה", other: "נקודות" });

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "חתול", B: "ארנב" },
    call: (a, b) => `\u2066${a} : ${b}\u2069`,
    deuce: "שוויון",
    advantage: (player) => `יתרון ל${player}`,
    wins: (player) => `ניצחון ל${player}!`,
    points: (player, count) => `${player}: ${count === 1 ? "נקודה אחת" : points(count)}`,
    modes: { together: "ביחד", match: "תחרות" },
    count: (count) => `ברצף: ${count}`,
    best: (count) => `שיא: ${count}`,
    newBest: "שיא חדש!",
    computer: "מחשב",
    levels: { easy: "קל", normal: "רגיל" },
    keys: { A: "כל מקש בצד שמאל", B: "כל מקש בצד ימין", alone: "כל מקש" },
    play: "לשחק",
    playAgain: "לשחק שוב",
    choices: "שחקנים ומשחק",
    game: "משחק",
    sides: { A: "שמאל", B: "ימין" },
    bestRally: (count) => `שיא בטניס: ${count}`,
  },
};
