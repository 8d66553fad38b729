import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "من يلعب؟",
    unnamed: (place) => `الطفل ${place}`,
    name: "الاسم",
    face: "الصورة",
    faces: { bear: "دب", fox: "ثعلب", panda: "باندا", frog: "ضفدع", lion: "أسد", owl: "بومة" },
    photo: "صورة…",
    add: "إضافة طفل",
    erase: "مسح التقدم",
    eraseQuestion: (name) =>
      `\u2068${name}\u2069: هل تريد مسح النجوم والألعاب غير المكتملة والحروف التي عُثر عليها؟ ستبقى الرسومات.`,
    eraseYes: "مسح",
    remove: "إزالة",
    removeQuestion: (name: string): string =>
      `${name}: هل تريد إزالة هذا الطفل مع تقدمه ورسومه؟ يمكنك استعادته خلال 30 يومًا.`,
    switches: "لطفل يستخدم أزرار المساعدة الحركية",
    switchCounts: ["إيقاف", "زر واحد", "زران"],
    switchesHelp:
      "يتنقل إطار بين الخيارات، والزر الواحد يختار. مع زرين، المسافة للتنقل ومفتاح Enter للاختيار.",
    scanTime: "الثواني لكل خيار",
    age: "العمر",
    ageHelp: "يحدد الألعاب والأصوات، ويمكنك تغيير أي منها.",
    handOver: "سلّم الجهاز",
    settings: "الإعدادات",
    playing: "يلعب الآن",
    all: "كل الأطفال",
    sections: { who: "الاسم والعمر", words: "الكلمات", switches: "تسهيل الاستخدام" },
    wordLanguages: "لغة الكلمات",
    ignoreRepeats: "ثوانٍ تُهمَل فيها الضغطة الثانية",
    clickIsSwitch: "النقر أو اللمس في أي مكان يعمل عمل الزر",
    wordLanguagesHelp: "اختر لغة أو لغتين. الأولى تحدد الحروف، والثانية تضيف كلمتها إلى كل صورة.",
  },
};
