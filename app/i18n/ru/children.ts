import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "Кто играет?",
    unnamed: (place) => `Ребёнок ${place}`,
    name: "Имя",
    face: "Картинка",
    faces: { bear: "Медведь", fox: "Лиса", panda: "Панда", frog: "Лягушка", lion: "Лев", owl: "Сова" },
    photo: "Фото…",
    add: "Добавить ребёнка",
    bestRally: (count) => `Рекорд в теннисе: ${count}`,
    erase: "Стереть успехи",
    eraseQuestion: (name) => `${name}: стереть звёзды, начатые игры и найденные буквы? Рисунки останутся.`,
    eraseYes: "Стереть",
    remove: "Удалить",
    removeQuestion: (name) => `${name}: удалить ребёнка вместе с успехами и рисунками?`,
    switches: "Для ребёнка, который пользуется выносными кнопками",
    switchCounts: ["Выкл.", "Одна кнопка", "Две кнопки"],
    switchesHelp:
      "Рамка обходит экран. Одна кнопка выбирает. Если их две, пробел двигает рамку, а Enter выбирает.",
    scanTime: "Секунд на каждый шаг",
    age: "Возраст",
    ageHelp: "По возрасту подбираются игры и звуки. Всё это можно изменить.",
    handOver: "Передать",
    settings: "Настройки",
    playing: "Играет сейчас",
    all: "Все дети",
    sections: { who: "Имя и возраст", words: "Слова", switches: "Доступность" },
    wordLanguages: "Язык слов",
    ignoreRepeats: "Сколько секунд не замечать повторное нажатие",
    clickIsSwitch: "Щелчок или касание в любом месте работает как кнопка",
    wordLanguagesHelp:
      "Выберите один или два. Первый задаёт буквы, а второй добавляет к каждой картинке своё слово.",
  },
};
