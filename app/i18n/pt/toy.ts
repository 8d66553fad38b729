import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Visual",
    looks: { pictures: "Figuras", flashcards: "Cartões", contrast: "Alto contraste" },
    instrument: "Instrumento",
    instruments: {
      piano: "Piano",
      xylophone: "Xilofone",
      musicBox: "Caixa de música",
      flute: "Flauta",
      drums: "Tambores",
    },
    songs: "Cantigas",
    songsHelp: "Cada tecla toca a próxima nota de uma melodia.",
    everyNoteHelp: "Cada tecla toca a sua própria nota, como em um piano.",
    pictureSounds: "Figuras com som: a vaca faz muu",
    noEspeak: "Para ouvir as palavras, instale o pacote espeak-ng e abra o Playpen de novo.",
    voice: "Voz",
  },
};
