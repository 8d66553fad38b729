import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Aspect",
    looks: { pictures: "Images", flashcards: "Cartes", contrast: "Contraste élevé" },
    instrument: "Instrument",
    instruments: {
      piano: "Piano",
      xylophone: "Xylophone",
      musicBox: "Boîte à musique",
      flute: "Flûte",
      drums: "Tambours",
    },
    songs: "Comptines",
    songsHelp: "Chaque appui joue la note suivante d’un air.",
    everyNoteHelp: "Chaque touche joue sa propre note, comme sur un piano.",
    pictureSounds: "Images sonores : la vache fait meuh",
    noEspeak: "Pour entendre les mots, installez le paquet espeak-ng et relancez Playpen.",
    voice: "Voix",
  },
};
