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
      unreadableFile: (file) => `הקובץ „\u2068${file}\u2069” אינו קריא; אולי הועבר, או שהכונן נותק`,
      damagedFile: (file) => `הקובץ „\u2068${file}\u2069” פגום, או שהעתקתו לא הסתיימה; העתיקו אותו שוב`,
      notPicture: (file) =>
        `ייתכן שהקובץ „\u2068${file}\u2069” תקין, אבל Playpen לא מציג תמונות מהסוג הזה; שמרו עותק כ־JPEG או PNG`,
      notSound: (file) =>
        `ייתכן שהקובץ „\u2068${file}\u2069” תקין, אבל Playpen לא משמיע צלילים מהסוג הזה; שמרו עותק כ־MP3 או WAV`,
      silentSound: (file) => `בקובץ „\u2068${file}\u2069” יש רק שקט`,
      largeFile: (file) => `הקובץ „\u2068${file}\u2069” גדול מ־\u2068100 MB\u2069`,
      tooManyPixels: (file) =>
        `בקובץ „\u2068${file}\u2069” יש יותר מ־60 מיליון פיקסלים (250 מיליון ב־JPEG); שמרו עותק קטן יותר`,
      outOfMemory: (file) => `פתיחת „\u2068${file}\u2069” דורשת יותר מדי זיכרון; שמרו עותק קטן יותר`,
      notUnpacked: (file) => `אי אפשר לחלץ את „\u2068${file}\u2069” מקובץ ה־zip; צרו אותו מחדש, בלי סיסמה`,
      crowdedKey: (name) => `עם „\u2068${name}\u2069” יהיו יותר מ־20 אנשים על מקש אחד`,
      unknownFraming: (text) => `המסגור „\u2068${text}\u2069” אינו שלושה מספרים כמו \u20660.5 0.4 2\u2069`,
      samePicture: (file) => `הקובץ „\u2068${file}\u2069” זהה לתמונה אחרת, ולכן לא נוסף`,
      notMedia: (file) => `לפי שמו, הקובץ „\u2068${file}\u2069” אינו תמונה או צליל`,
    },
    file: {
      tooLarge: "הקובץ גדול מ־\u20681 MB\u2069",
      legacyEncoding: "קידוד הטקסט לא מוכר; שמרו אותו כ־„\u2068CSV UTF-8\u2069”",
      workbook: "הטבלה היא חוברת עבודה; שמרו אותה כ־„\u2068CSV UTF-8\u2069”",
      empty: "אין בקובץ שורות של מקש, סימן וצבע",
      newerTable: "הטבלה נוצרה בגרסה חדשה יותר של Playpen",
      unreadable: "אי אפשר לקרוא את הקובץ",
      unwritable: "אי אפשר לכתוב את הקובץ",
      largePack: "קובץ ה־zip (או התיקייה) מכיל יותר מ־\u20682 GB\u2069 או מ־2,000 קבצים",
      damagedPack: "קובץ ה־zip פגום, מוגן בסיסמה, או דחוס בדרך ש־Playpen לא יודע לקרוא",
      notOneTable: "קובץ ה־zip (או התיקייה) צריך להכיל טבלה אחת בדיוק, מסוג CSV או TSV",
      notTable: "הקובץ אינו zip וגם לא טבלה מסוג CSV או TSV",
    },
  },
};
