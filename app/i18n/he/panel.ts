import type * as en from "../en/panel";

export const panel: typeof en.panel = {
  panel: {
    title: "למבוגרים",
    back: "חזרה למשחק",
    hide: "הסתרה",
    quit: "יציאה",
    cancel: "ביטול",
    on: "פועל",
    off: "כבוי",
    tabs: {
      play: "משחק",
      look: "מראה",
      sound: "צליל",
      letters: "שפה",
      keys: "תמונות משפחה",
      children: "ילדים",
      lock: "נעילה",
      about: "אודות",
    },
    startWith: "מסך פתיחה",
    homeScreen: "מסך הבית",
    canSwitch: "לאפשר לילדים להחליף משחק",
    pinned: "ההפעלה הייתה עם \u2068--activity\u2069, ולכן נשארים במשחק אחד.",
    timer: "זמן משחק, בדקות",
    timerHelp: "לאט לאט יורד הערב, ואחריו שיר ערש ומסך שקט.",
    timeLeft: (minutes) => `הזמן שנותר: ${minutes} דק׳`,
    calm: "מצב רגוע",
    calmHelp: "צבעים עדינים, צלילים רכים ובלי תנועה.",
    gateQuestion: "השאלה ביציאה",
    gateQuestions: { words: "ספרות במילים", arithmetic: "חשבון" },
    gateHelp: "כשהילדים כבר קוראים, בחרו בחשבון.",
    volume: "עוצמה",
    volumeHelp: "גם בהמון לחיצות, הצליל לא יהיה חזק מזה.",
    mute: "השתקה",
    scale: "תווים",
    scales: { piano: "כל התווים", pentatonic: "פנטטוני" },
    scaleHelp: "תווים פנטטוניים נשמעים טוב יחד בכל סדר.",
    speak: "הקראת אותיות ומילים",
    noVoice: "אין במחשב קול לשפה של האותיות. התקינו קול בהגדרות הדיבור של המערכת.",
    language: "שפה",
    keyTable: "האותיות במקשים",
    automatic: "אוטומטי",
    myKeyboard: "המקלדת שלי",
    letterCase: "אותיות לועזיות",
    letterCases: { upper: "גדולות", lower: "קטנות" },
    version: "גרסה",
    folder: "הגדרות והתקדמות",
    log: "יומן",
    privacy: "אין ב־Playpen שום פנייה לרשת, ושום רישום של המקשים שנלחצו.",
    licences: "רישיונות",
    languageHelp: "ללוח הזה ולשאלה ביציאה. את שפת המילים בוחרים בהגדרות של הילדים.",
  },
  fileErrors: {
    full: "הדיסק מלא",
    denied: "אין הרשאה, או שהדיסק לקריאה בלבד",
    gone: "הקובץ או התיקייה לא נמצאו",
    folder: "יש תיקייה בשם הזה",
    busy: "תוכנה אחרת משתמשת בקובץ",
    other: "הדיסק דיווח על תקלה",
  },
  notices: {
    badValue: (file, name) =>
      `בקובץ \u2068${file}\u2069, הערך של „\u2068${name}\u2069” לא תקין, ולכן חלה ברירת המחדל.`,
    unknownName: (file, name) =>
      `בקובץ \u2068${file}\u2069, ההגדרה „\u2068${name}\u2069” לא מוכרת, ולכן אין לה השפעה.`,
    badLine: (file, line) => `בקובץ \u2068${file}\u2069 יש טעות בשורה ${line}. כל השאר בשימוש.`,
    badPart: (file, part) =>
      `בקובץ \u2068${file}\u2069, החלק „\u2068${part}\u2069” לא קריא והושמט. כל השאר בשימוש.`,
    keptAs: (copy) => `הקובץ המקורי נשמר בשם \u2068${copy}\u2069.`,
    encoding: (file) =>
      `הקובץ \u2068${file}\u2069 לא נשמר כ־\u2068UTF-8\u2069, ולכן חלק מהאותיות לא קריאות. שמרו אותו כ־\u2068UTF-8\u2069. השינויים תקפים עד היציאה.`,
    damaged: (file, keptAs) =>
      `הקובץ \u2068${file}\u2069 היה פגום. הוא נשמר בשם \u2068${keptAs}\u2069, ו־Playpen התחיל מחדש.`,
    newer: (file) =>
      `הקובץ \u2068${file}\u2069 נוצר בגרסה חדשה יותר של Playpen ונשאר כפי שהוא. השינויים תקפים עד היציאה.`,
    unreadable: (file, error) =>
      `אי אפשר לקרוא את \u2068${file}\u2069, והוא נשאר כפי שהוא (\u2068${error}\u2069). השינויים תקפים עד היציאה.`,
    unwritable: (file, error) =>
      `אי אפשר לשמור את \u2068${file}\u2069: \u2068${error}\u2069. השינויים תקפים עד היציאה.`,
  },
};
