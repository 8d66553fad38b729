import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Aspecto",
    looks: { pictures: "Dibujos", flashcards: "Tarjetas", contrast: "Alto contraste" },
    instrument: "Instrumento",
    instruments: {
      piano: "Piano",
      xylophone: "Xilófono",
      musicBox: "Caja de música",
      flute: "Flauta",
      drums: "Tambores",
    },
    songs: "Canciones",
    songsHelp: "Cada tecla toca la siguiente nota de una melodía.",
    everyNoteHelp: "Cada tecla toca su propia nota, como en un piano.",
    pictureSounds: "Dibujos con sonido: la vaca hace mu",
    noEspeak: "Para oír las palabras, instala el paquete espeak-ng y vuelve a abrir Playpen.",
    voice: "Voz",
  },
};
