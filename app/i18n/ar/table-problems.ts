import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `السطر ${line}: ${cause}: \u2068${text}\u2069`,
    row: {
      missingKey: () => "المفتاح مفقود",
      unknownKey: (key) => `مفتاح غير معروف «\u2068${key}\u2069»`,
      repeatedKey: (key) => `مفتاح مكرر «\u2068${key}\u2069»`,
      missingSymbol: () => "الرمز مفقود",
      unknownPicture: (picture) => `صورة غير معروفة «\u2068${picture}\u2069»`,
      longSymbol: (symbol) => `الرمز «\u2068${symbol}\u2069» أطول من 8 أحرف`,
      garbledSymbol: () => "الرمز حرف تحكم، أو تشوّه في حفظ سابق",
      missingColour: () => "اللون مفقود",
      unknownColour: (colour) => `لون غير معروف «\u2068${colour}\u2069»`,
      transparent: (colour) => `اللون «\u2068${colour}\u2069» شفاف`,
      ambiguousColour: (colour) => `اللون «\u2068${colour}\u2069» ملتبس: اكتب ست خانات سداسية عشرية`,
      extraField: (field) =>
        `القيمة «\u2068${field}\u2069» في عمود يحتاج إلى عنوان: key أو symbol أو colour أو picture أو sound أو word`,
      spreadsheetError: (text) =>
        `القيمة «\u2068${text}\u2069» خطأ من جدول البيانات؛ اكتب النص مجددًا بعد فاصلة عليا`,
      longWord: (word) => `الكلمة «\u2068${word}\u2069» ليست سطرًا واحدًا من 40 حرفًا أو أقل`,
      outsidePack: (file) => `المسار «\u2068${file}\u2069» يؤدي إلى خارج ملف zip`,
      missingFile: (file) => `الملف «\u2068${file}\u2069» ليس مع الجدول في ملف zip`,
      heic: (file) => `الملف «\u2068${file}\u2069» صورة HEIC؛ افتحه في «الصور» أو «معاينة» وصدّره بصيغة JPEG`,
      notPicture: (file) => `الملف «\u2068${file}\u2069» تالف، أو ليس صورة JPEG أو PNG أو WebP أو GIF`,
      notSound: (file) =>
        `الملف «\u2068${file}\u2069» تالف، أو ليس صوتًا بصيغة WAV أو MP3 أو M4A أو Ogg أو FLAC`,
      silentSound: (file) => `الملف «\u2068${file}\u2069» صامت`,
      largeFile: (file) => `الملف «\u2068${file}\u2069» أكبر من 100 ميغابايت`,
      tooManyPixels: (file) => `في الملف «\u2068${file}\u2069» أكثر من 250 مليون بكسل`,
    },
    file: {
      tooLarge: "الملف أكبر من 1 ميغابايت",
      legacyEncoding: "ترميز النص غير معروف؛ احفظه بصيغة «\u2068CSV UTF-8\u2069»",
      workbook: "الجدول محفوظ كمصنّف؛ احفظه بصيغة «\u2068CSV UTF-8\u2069»",
      empty: "ليس في الملف صفوف فيها مفتاح ورمز ولون",
      newerTable: "الجدول من إصدار أحدث من Playpen",
      unreadable: "تتعذر قراءة الملف",
      unwritable: "تتعذر كتابة الملف",
      largePack: "في ملف zip أكثر من 2 غيغابايت أو 2000 ملف",
      damagedPack: "ملف zip تالف أو محمي بكلمة مرور",
      notOneTable: "يجب أن يضم ملف zip جدولًا واحدًا فقط، بصيغة CSV أو TSV",
    },
  },
};
