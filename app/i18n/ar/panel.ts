import type * as en from "../en/panel";

export const panel: typeof en.panel = {
  panel: {
    title: "للكبار",
    back: "العودة إلى اللعب",
    hide: "إخفاء",
    quit: "إنهاء",
    cancel: "إلغاء",
    on: "تشغيل",
    off: "إيقاف",
    auto: "حسب النظام",
    tabs: {
      play: "اللعب",
      look: "المظهر",
      sound: "الصوت",
      letters: "اللغة",
      keys: "مفاتيحي",
      puzzle: "اللغز",
      children: "الأطفال",
      lock: "القفل",
      about: "حول",
    },
    startWith: "عند البدء",
    homeScreen: "الشاشة الرئيسية",
    playNow: "العب هذه الآن",
    canSwitch: "السماح للطفل بتبديل الألعاب",
    pinned: "بدأ التشغيل بالخيار \u2068--activity\u2069، لذا يبقى في لعبة واحدة.",
    timer: "مدة اللعب بالدقائق",
    timerHelp: "يحل المساء شيئًا فشيئًا، ثم تهويدة وشاشة هادئة.",
    timeLeft: (minutes) => `الدقائق المتبقية: ${minutes}`,
    calm: "الوضع الهادئ",
    calmHelp: "ألوان هادئة وأصوات ناعمة، ولا شيء يتحرك.",
    gateQuestion: "سؤال الخروج",
    gateQuestions: { words: "أرقام بالحروف", arithmetic: "حساب" },
    gateHelp: "اختر الحساب حين يتعلم طفلك القراءة.",
    volume: "مستوى الصوت",
    volumeHelp: "لن يعلو الصوت عن هذا مهما كثر الضغط.",
    sample: "تجربة الصوت",
    mute: "كتم الصوت",
    scale: "النغمات",
    scales: { piano: "كل النغمات", pentatonic: "السلم الخماسي" },
    scaleHelp: "نغمات السلم الخماسي تتناغم بأي ترتيب.",
    speak: "نطق الحروف والكلمات",
    noVoice: "لا يوجد في الحاسوب صوت للغة الحروف. ثبّت صوتًا من إعدادات الكلام في النظام.",
    language: "اللغة",
    keyTable: "حروف المفاتيح",
    automatic: "تلقائي",
    myKeyboard: "لوحة مفاتيحي",
    ownTable: "جدولي",
    letterCase: "الحروف الأجنبية",
    letterCases: { upper: "كبيرة", lower: "صغيرة" },
    version: "الإصدار",
    folder: "الإعدادات والتقدم",
    log: "السجل",
    privacy: "لا يتصل Playpen بالشبكة، ولا يسجل أبدًا المفاتيح التي ضُغطت.",
    licences: "التراخيص",
  },
  notices: {
    badValue: (file, name) =>
      `في الملف \u2068${file}\u2069، قيمة «\u2068${name}\u2069» غير صالحة، فاستُخدمت القيمة الافتراضية.`,
    unknownName: (file, name) =>
      `في الملف \u2068${file}\u2069، الإعداد «\u2068${name}\u2069» غير معروف، فأُهمل.`,
    badLine: (file, line) => `في الملف \u2068${file}\u2069 خطأ في السطر ${line}. الباقي قيد الاستخدام.`,
    badPart: (file, part) =>
      `في الملف \u2068${file}\u2069، تعذرت قراءة «\u2068${part}\u2069» فأُهمل. الباقي قيد الاستخدام.`,
    keptAs: (copy) => `حُفظ الملف الأصلي باسم \u2068${copy}\u2069.`,
    encoding: (file) =>
      `الملف \u2068${file}\u2069 ليس بترميز \u2068UTF-8\u2069، فتتعذر قراءة بعض حروفه. احفظه بترميز \u2068UTF-8\u2069. تسري التغييرات حتى الإنهاء فقط.`,
    damaged: (file, keptAs) =>
      `كان الملف \u2068${file}\u2069 تالفًا. حُفظ باسم \u2068${keptAs}\u2069، وبدأ Playpen من جديد.`,
    newer: (file) =>
      `الملف \u2068${file}\u2069 من إصدار أحدث من Playpen، فتُرك كما هو. تسري التغييرات حتى الإنهاء فقط.`,
    unreadable: (file, error) =>
      `تعذرت قراءة \u2068${file}\u2069، فتُرك كما هو (\u2068${error}\u2069). تسري التغييرات حتى الإنهاء فقط.`,
    unwritable: (file, error) =>
      `تعذر حفظ \u2068${file}\u2069: قد يكون القرص ممتلئًا أو للقراءة فقط (\u2068${error}\u2069). تسري التغييرات حتى الإنهاء فقط.`,
  },
};
