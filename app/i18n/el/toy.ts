import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Όψη",
    looks: { pictures: "Εικόνες", flashcards: "Κάρτες", contrast: "Έντονη αντίθεση" },
    instrument: "Όργανο",
    instruments: {
      piano: "Πιάνο",
      xylophone: "Ξυλόφωνο",
      musicBox: "Μουσικό κουτί",
      flute: "Φλάουτο",
      drums: "Τύμπανα",
    },
    songs: "Τραγούδια",
    songsHelp: "Κάθε πάτημα παίζει την επόμενη νότα μιας μελωδίας.",
    everyNoteHelp: "Κάθε πλήκτρο παίζει τη δική του νότα, όπως στο πιάνο.",
    pictureSounds: "Εικόνες με φωνή: η αγελάδα κάνει μου",
    noEspeak: "Για να ακούγονται οι λέξεις, εγκαταστήστε το πακέτο espeak-ng και ανοίξτε ξανά το Playpen.",
    voice: "Φωνή",
  },
};
