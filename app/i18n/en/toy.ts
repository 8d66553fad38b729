export const toy = {
  toy: {
    look: "Look",
    looks: { pictures: "Pictures", flashcards: "Flashcards", contrast: "High contrast" },
    instrument: "Instrument",
    instruments: {
      piano: "Piano",
      xylophone: "Xylophone",
      musicBox: "Music box",
      flute: "Flute",
      drums: "Drums",
    },
    songs: "Songs",
    songsHelp: "Every press plays the next note of a tune.",
    everyNoteHelp: "Each key plays a note of its own, like a piano.",
    pictureSounds: "Picture sounds: the cow says moo",
    noEspeak: "To hear words, install the package espeak-ng and start Playpen again.",
    voice: "Voice",
  },
};
