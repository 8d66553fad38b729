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
    erase: "מחיקת ההתקדמות",
    eraseQuestion: (name) =>
      `\u2068${name}\u2069: למחוק את הכוכבים, המשחקים שלא הושלמו והאותיות שנמצאו? הציורים יישמרו.`,
    eraseYes: "מחיקה",
    remove: "הסרה",
    removeQuestion: (name: string): string =>
      `${name}: להסיר, יחד עם ההתקדמות והציורים? אפשר להחזיר במשך 30 יום.`,
    switches: "לילדים שמשתמשים במתגי נגישות",
    switchCounts: ["כבוי", "מתג אחד", "שני מתגים"],
    switchesHelp: "מסגרת עוברת בין הכפתורים. מתג אחד בוחר. עם שניים, רווח מזיז ו־Enter בוחר.",
    scanTime: "שניות לכל אפשרות",
    age: "גיל",
    ageHelp: "לפיו נקבעים המשחקים והצלילים. אפשר לשנות הכול.",
    handOver: "להעביר",
    settings: "הגדרות",
    playing: "במשחק עכשיו",
    all: "כל הילדים",
    sections: { who: "שם וגיל", words: "מילים", switches: "נגישות" },
    wordLanguages: "שפת המילים",
    ignoreRepeats: "שניות שבהן לחיצה נוספת לא נחשבת",
    clickIsSwitch: "לחיצה או נגיעה בכל מקום משמשת כמתג",
    wordLanguagesHelp: "אפשר לבחור אחת או שתיים. הראשונה קובעת את האותיות, והשנייה מוסיפה מילה לכל תמונה.",
  },
};
