import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `שורה ${line}: ${cause}: \u2068${text}\u2069`,
    row: {
      missingKey: () => "המקש חסר",
      unknownKey: (key) => `מקש לא מוכר „\u2068${key}\u2069”`,
      repeatedKey: (key) => `המקש „\u2068${key}\u2069” כבר הופיע`,
      missingSymbol: () => "הסימן חסר",
      unknownPicture: (picture) => `תמונה לא מוכרת „\u2068${picture}\u2069”`,
      longSymbol: (symbol) => `הסימן „\u2068${symbol}\u2069” ארוך מ־8 תווים`,
      garbledSymbol: () => "הסימן הוא תו בקרה, או שהשתבש בשמירה קודמת",
      missingColour: () => "הצבע חסר",
      unknownColour: (colour) => `צבע לא מוכר „\u2068${colour}\u2069”`,
      transparent: (colour) => `הצבע „\u2068${colour}\u2069” שקוף`,
      ambiguousColour: (colour) => `הצבע „\u2068${colour}\u2069” לא חד־משמעי: כתבו שש ספרות הקסדצימליות`,
      extraField: (field) =>
        `הערך „\u2068${field}\u2069” נמצא בעמודה שחסרה לה כותרת: \u2068key, symbol, colour, picture, sound\u2069 או word`,
      spreadsheetError: (text) =>
        `הערך „\u2068${text}\u2069” הוא שגיאה של גיליון אלקטרוני; הקלידו שוב את הטקסט אחרי גרש`,
      longWord: (word) => `המילה „\u2068${word}\u2069” אינה שורה אחת של עד 40 תווים`,
      outsidePack: (file) => `הנתיב „\u2068${file}\u2069” מוביל אל מחוץ לקובץ ה־zip`,
      missingFile: (file) => `הקובץ „\u2068${file}\u2069” לא נמצא ב־zip יחד עם הטבלה`,
      heic: (file) =>
        `הקובץ „\u2068${file}\u2069” הוא תמונת HEIC; פתחו אותו ב„תמונות” או ב„תצוגה מקדימה” וייצאו כ־JPEG`,
      notPicture: (file) =>
        `הקובץ „\u2068${file}\u2069” פגום, או שאינו תמונת \u2068JPEG, PNG, WebP\u2069 או GIF`,
      notSound: (file) =>
        `הקובץ „\u2068${file}\u2069” פגום, או שאינו שמע מסוג \u2068WAV, MP3, M4A, Ogg\u2069 או FLAC`,
      silentSound: (file) => `בקובץ „\u2068${file}\u2069” יש רק שקט`,
      largeFile: (file) => `הקובץ „\u2068${file}\u2069” גדול מ־\u2068100 MB\u2069`,
      tooManyPixels: (file) => `בקובץ „\u2068${file}\u2069” יש יותר מ־250 מיליון פיקסלים`,
    },
    file: {
      tooLarge: "הקובץ גדול מ־\u20681 MB\u2069",
      legacyEncoding: "קידוד הטקסט לא מוכר; שמרו אותו כ־„\u2068CSV UTF-8\u2069”",
      workbook: "הטבלה היא חוברת עבודה; שמרו אותה כ־„\u2068CSV UTF-8\u2069”",
      empty: "אין בקובץ שורות של מקש, סימן וצבע",
      newerTable: "הטבלה נוצרה בגרסה חדשה יותר של Playpen",
      unreadable: "אי אפשר לקרוא את הקובץ",
      unwritable: "אי אפשר לכתוב את הקובץ",
      largePack: "קובץ ה־zip מכיל יותר מ־\u20682 GB\u2069 או מ־2,000 קבצים",
      damagedPack: "קובץ ה־zip פגום או מוגן בסיסמה",
      notOneTable: "קובץ ה־zip צריך להכיל טבלה אחת בדיוק, מסוג CSV או TSV",
    },
  },
};
