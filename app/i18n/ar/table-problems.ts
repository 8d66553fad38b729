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
      unreadableFile: (file) => `الملف «\u2068${file}\u2069» تتعذّر قراءته؛ ربما نُقل أو فُصل القرص`,
      damagedFile: (file) => `الملف «\u2068${file}\u2069» تالف أو لم يكتمل نسخه؛ انسخه من جديد`,
      notPicture: (file) =>
        `قد يكون الملف «\u2068${file}\u2069» سليمًا، لكن Playpen لا يعرض هذا النوع من الصور؛ احفظ نسخة بصيغة JPEG أو PNG`,
      notSound: (file) =>
        `قد يكون الملف «\u2068${file}\u2069» سليمًا، لكن Playpen لا يشغّل هذا النوع من الأصوات؛ احفظ نسخة بصيغة MP3 أو WAV`,
      silentSound: (file) => `الملف «\u2068${file}\u2069» صامت`,
      largeFile: (file) => `الملف «\u2068${file}\u2069» أكبر من 100 ميغابايت`,
      tooManyPixels: (file) =>
        `في الملف «\u2068${file}\u2069» أكثر من 60 مليون بكسل (250 مليونًا لصور JPEG)؛ احفظ نسخة أصغر`,
      outOfMemory: (file) => `فتح الملف «\u2068${file}\u2069» يحتاج إلى ذاكرة أكبر من اللازم؛ احفظ نسخة أصغر`,
      notUnpacked: (file) => `تعذّر استخراج «\u2068${file}\u2069» من ملف zip؛ أنشئه من جديد بلا كلمة مرور`,
      crowdedKey: (name) => `مع «\u2068${name}\u2069» سيكون على مفتاح واحد أكثر من 20 شخصًا`,
      unknownFraming: (text) => `الإطار «\u2068${text}\u2069» ليس ثلاثة أرقام مثل \u20660.5 0.4 2\u2069`,
      samePicture: (file) => `الملف «\u2068${file}\u2069» مطابق لصورة أخرى، لذا لم يُضَف`,
      notMedia: (file) => `اسم الملف «\u2068${file}\u2069» لا يدل على صورة ولا على صوت`,
    },
    file: {
      tooLarge: "الملف أكبر من 1 ميغابايت",
      legacyEncoding: "ترميز النص غير معروف؛ احفظه بصيغة «\u2068CSV UTF-8\u2069»",
      workbook: "الجدول محفوظ كمصنّف؛ احفظه بصيغة «\u2068CSV UTF-8\u2069»",
      empty: "ليس في الملف صفوف فيها مفتاح ورمز ولون",
      newerTable: "الجدول من إصدار أحدث من Playpen",
      unreadable: "تتعذر قراءة الملف",
      unwritable: "تتعذر كتابة الملف",
      largePack: "في ملف zip أو المجلد أكثر من 2 غيغابايت أو 2000 ملف",
      damagedPack: "ملف zip تالف، أو محمي بكلمة مرور، أو مضغوط بطريقة لا يقرؤها Playpen",
      notOneTable: "يجب أن يضم ملف zip أو المجلد جدولًا واحدًا فقط، بصيغة CSV أو TSV",
      notTable: "الملف ليس ملف zip ولا جدولًا بصيغة CSV أو TSV",
    },
  },
};
