import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "Хто грає?",
    unnamed: (place) => `Дитина ${place}`,
    name: "Ім’я",
    face: "Малюнок",
    faces: { bear: "Ведмідь", fox: "Лисичка", panda: "Панда", frog: "Жабка", lion: "Лев", owl: "Сова" },
    photo: "Фото…",
    add: "Додати дитину",
    erase: "Стерти успіхи",
    eraseQuestion: (name) => `${name}: стерти зірки, розпочаті ігри та знайдені літери? Малюнки залишаться.`,
    eraseYes: "Стерти",
    remove: "Видалити",
    removeQuestion: (name: string): string =>
      `${name}: вилучити дитину разом з успіхами й малюнками? Повернути можна протягом 30 днів.`,
    switches: "Для дитини, яка користується виносними кнопками",
    switchCounts: ["Вимк.", "Одна кнопка", "Дві кнопки"],
    switchesHelp:
      "Рамка обходить екран. Одна кнопка вибирає. Якщо їх дві, пробіл рухає рамку, а Enter вибирає.",
    scanTime: "Секунд на кожен крок",
    age: "Вік",
    ageHelp: "За віком добираються ігри та звуки. Усе це можна змінити.",
    handOver: "Передати",
    settings: "Налаштувати",
    playing: "Грає зараз",
    all: "Усі діти",
    sections: { who: "Ім’я та вік", words: "Слова", switches: "Доступність" },
    wordLanguages: "Мова слів",
    ignoreRepeats: "Скільки секунд не зважати на повторне натискання",
    clickIsSwitch: "Клацання чи дотик будь-де працює як кнопка",
    wordLanguagesHelp:
      "Виберіть одну або дві. Перша задає літери, а друга додає до кожного малюнка своє слово.",
  },
};
