import type * as en from "../en/toy";

export const toy: typeof en.toy = {
  toy: {
    look: "Вид",
    looks: { pictures: "Картинки", flashcards: "Карточки", contrast: "Контрастный" },
    instrument: "Инструмент",
    instruments: {
      piano: "Пианино",
      xylophone: "Ксилофон",
      musicBox: "Шкатулка",
      flute: "Флейта",
      drums: "Барабаны",
    },
    songs: "Песенки",
    songsHelp: "Каждое нажатие играет следующую ноту мелодии.",
    everyNoteHelp: "У каждой клавиши своя нота, как у пианино.",
    pictureSounds: "Голоса картинок: корова говорит «му»",
    noEspeak: "Чтобы слышать слова, установите пакет espeak-ng и запустите Playpen снова.",
    voice: "Голос",
  },
};
