import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "מראה",
    looks: { pictures: "תמונות", flashcards: "כרטיסיות", contrast: "ניגודיות גבוהה" },
    instrument: "כלי נגינה",
    instruments: {
      piano: "פסנתר",
      xylophone: "קסילופון",
      musicBox: "תיבת נגינה",
      flute: "חליל",
      drums: "תופים",
    },
    songs: "שירים",
    songsHelp: "כל לחיצה מנגנת את התו הבא במנגינה.",
    everyNoteHelp: "כל מקש מנגן תו משלו, כמו בפסנתר.",
    pictureSounds: "קולות לתמונות: הפרה עושה מוּ",
    noEspeak: "כדי לשמוע מילים, התקינו את החבילה espeak-ng והפעילו את Playpen מחדש.",
    voice: "קול",
  },
};
