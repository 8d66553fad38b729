import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "בית",
    toy: "מקשים",
    paint: "ציור",
    letters: "אותיות",
    "lights-out": "כיבוי אורות",
    tennis: "טניס",
  },
  wayOut: {
    printed:
      "כדי לצאת מ־Playpen, החזיקו \u2068Alt+F4\u2069 או \u2068Ctrl+Alt+P\u2069 במשך 2 שניות, או את המנעול במשך 3, והקלידו את הספרות המבוקשות.",
    printedOnMac:
      "כדי לצאת מ־Playpen, החזיקו \u2068Control+Option+P\u2069 או \u2068fn+Option+F4\u2069 במשך 2 שניות, או את המנעול במשך 3, והקלידו את הספרות המבוקשות.",
    hold: "למבוגרים: החזיקו",
    or: "או",
    control: "Ctrl",
    forTwoSeconds: "במשך 2 שניות",
    padlock: "למבוגרים: החזיקו 3 שניות",
    house: "למסך הבית: החזיקו כאן, או Esc ו־Backspace, במשך 2 שניות",
  },
  gate: {
    title: "למבוגרים",
    words: "הקישו את הספרות האלה",
    arithmetic: "הקישו את התשובה",
    digits: ["אפס", "אחת", "שתיים", "שלוש", "ארבע", "חמש", "שש", "שבע", "שמונה", "תשע"],
    answered: (count, total = 3) => `ספרות שהוקשו: ${count} מתוך ${total}`,
    cancel: "ספרה שגויה מחזירה למשחק",
    nowArithmetic: "ילדים גדולים אולי כבר קוראים, ולכן ביציאה יש עכשיו תרגיל חשבון.",
    practise: "לנסות",
    keepWords: "להשתמש במילים",
  },
  welcome: {
    title: "ברוכים הבאים ל־Playpen",
    lead: "המקלדת ננעלת, והקטנים יכולים ללחוץ על הכול בלי לקלקל כלום.",
    players: { baby: "תינוקות", toddler: "פעוטות", older: "ילדים גדולים יותר" },
    plays: {
      baby: "ישר למשחק המקשים",
      toddler: "מגיל שנתיים וחצי: גם ציור, אותיות וטניס",
      older: "מגיל חמש: הכול, כולל החידה",
    },
    practise: "תרגול היציאה",
    holdKeys: "החזיקו עכשיו את המקשים האלה 2 שניות:",
    answer: "ואז הקלידו את הספרות המבוקשות.",
    holdPadlock: "או החזיקו את המנעול שבפינה 3 שניות.",
    done: "יופי: ככה יוצאים",
    handOver: "תור הקטנים",
    doneLead: "מעכשיו, כך נפתח לוח המבוגרים, עם ההגדרות וכפתור היציאה.",
    start: "לנעול ולשחק",
    details: "מה ננעל",
    name: "שם, אם רוצים",
  },
  failing: { message: "יש תקלה חוזרת ב־Playpen.", retry: "לנסות שוב" },
  goodnight: "לילה טוב",
  rest: "הגיע הזמן לנוח",
};
