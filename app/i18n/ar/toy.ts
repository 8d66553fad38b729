import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "المظهر",
    looks: { pictures: "صور", flashcards: "بطاقات", contrast: "تباين عالٍ" },
    instrument: "الآلة",
    instruments: {
      piano: "بيانو",
      xylophone: "إكسيليفون",
      musicBox: "صندوق موسيقى",
      flute: "ناي",
      drums: "طبول",
    },
    songs: "الأغاني",
    songsHelp: "كل ضغطة تعزف النغمة التالية من اللحن.",
    everyNoteHelp: "كل مفتاح يعزف نغمته الخاصة، كما في البيانو.",
    pictureSounds: "أصوات الصور: البقرة تقول موو",
    noEspeak: "لسماع الكلمات، ثبّت الحزمة espeak-ng ثم شغّل Playpen من جديد.",
    voice: "صوت النطق",
  },
};
