import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Aussehen",
    looks: { pictures: "Bilder", flashcards: "Lernkarten", contrast: "Hoher Kontrast" },
    instrument: "Instrument",
    instruments: {
      piano: "Klavier",
      xylophone: "Xylofon",
      musicBox: "Spieluhr",
      flute: "Flöte",
      drums: "Trommeln",
    },
    songs: "Lieder",
    songsHelp: "Jede Taste spielt den nächsten Ton einer Melodie.",
    everyNoteHelp: "Jede Taste spielt ihren eigenen Ton, wie bei einem Klavier.",
    pictureSounds: "Bilder mit Stimme: Die Kuh macht muh",
    noEspeak: "Um Wörter zu hören, installiere das Paket espeak-ng und starte Playpen neu.",
    voice: "Stimme",
  },
};
