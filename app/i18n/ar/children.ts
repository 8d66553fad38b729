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
    addHelp: "حتى أربعة. لكل طفل نجومه وألعابه، ويختار صورته في الشاشة الرئيسية.",
    bestRally: (count) => `أفضل نتيجة في التنس: ${count}`,
    erase: "مسح التقدم",
    eraseQuestion: (name) => `\u2068${name}\u2069: هل تريد مسح كل النجوم والألغاز غير المكتملة وأفضل نتيجة؟`,
    eraseYes: "مسح",
    remove: "إزالة",
    removeQuestion: (name) => `\u2068${name}\u2069: هل تريد إزالة الاسم من القائمة ومسح التقدم؟`,
    switches: "اللعب بأزرار مساعدة",
    switchCounts: ["إيقاف", "زر واحد", "زران"],
    switchesHelp:
      "يتنقل إطار بين الخيارات، والزر الواحد يختار. مع زرين، المسافة للتنقل ومفتاح Enter للاختيار.",
    scanTime: "الثواني لكل خيار",
  },
};
