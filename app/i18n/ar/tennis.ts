import type * as en from "../en/tennis";
import { countOf } from "./count";

const points = countOf("نقطة واحدة", "نقطتان", "نقاط", "نقطة");

export const tennis: typeof en.tennis = {
  tennis: {
    players: { A: "القط", B: "الأرنب" },
    call: (a, b) => `\u2066${a} : ${b}\u2069`,
    deuce: "تعادل",
    advantage: (player) => `الأفضلية: ${player}`,
    wins: (player) => `فوز ${player}!`,
    points: (player, count) => `${player}: ${points(count)}`,
    modes: { together: "معًا", match: "مباراة" },
    count: (count) => `على التوالي: ${count}`,
    best: (count) => `الأفضل: ${count}`,
    newBest: "رقم قياسي جديد!",
    computer: "الحاسوب",
    levels: { easy: "سهل", normal: "عادي" },
    keys: { A: "أي مفتاح في النصف الأيسر", B: "أي مفتاح في النصف الأيمن", alone: "أي مفتاح" },
    play: "العب",
    playAgain: "العب مجددًا",
    choices: "اللاعبون واللعبة",
    game: "اللعبة",
    sides: { A: "اليسار", B: "اليمين" },
    bestRally: (count) => `أفضل نتيجة في التنس: ${count}`,
  },
};
