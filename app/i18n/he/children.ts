import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "תור מי לשחק?",
    unnamed: (place) => `ילד/ה ${place}`,
    name: "שם",
    face: "תמונה",
    faces: { bear: "דוב", fox: "שועל", panda: "פנדה", frog: "צפרדע", lion: "אריה", owl: "ינשוף" },
    photo: "צילום…",
    add: "הוספת ילד/ה",
    addHelp: "עד ארבעה. הכוכבים והמשחקים נשמרים בנפרד, ובוחרים תמונה במסך הבית.",
    bestRally: (count) => `שיא בטניס: ${count}`,
    erase: "מחיקת ההתקדמות",
    eraseQuestion: (name) => `\u2068${name}\u2069: למחוק את כל הכוכבים, החידות שלא הושלמו והשיא?`,
    eraseYes: "מחיקה",
    remove: "הסרה",
    removeQuestion: (name) => `\u2068${name}\u2069: להסיר מהרשימה ולמחוק את ההתקדמות?`,
    switches: "משחק עם מתגים",
    switchCounts: ["כבוי", "מתג אחד", "שני מתגים"],
    switchesHelp: "מסגרת עוברת בין הכפתורים. מתג אחד בוחר. עם שניים, רווח מזיז ו־Enter בוחר.",
    scanTime: "שניות לכל אפשרות",
  },
};
