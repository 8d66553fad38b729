import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Вигляд",
    looks: { pictures: "Малюнки", flashcards: "Картки", contrast: "Контрастний" },
    instrument: "Інструмент",
    instruments: {
      piano: "Піаніно",
      xylophone: "Ксилофон",
      musicBox: "Скринька",
      flute: "Флейта",
      drums: "Барабани",
    },
    songs: "Пісеньки",
    songsHelp: "Кожне натискання грає наступну ноту мелодії.",
    everyNoteHelp: "Кожна клавіша має свою ноту, як у піаніно.",
    pictureSounds: "Голоси картинок: корова каже «му»",
    noEspeak: "Щоб чути слова, встановіть пакунок espeak-ng і запустіть Playpen знову.",
    voice: "Голос",
  },
};
