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
    addHelp: "До чотирьох. Кожна має свої зірки та ігри й вибирає свій малюнок на головному екрані.",
    bestRally: (count) => `Рекорд у тенісі: ${count}`,
    erase: "Стерти успіхи",
    eraseQuestion: (name) => `${name}: стерти всі зірки, розпочаті головоломки й рекорд?`,
    eraseYes: "Стерти",
    remove: "Видалити",
    removeQuestion: (name) => `${name}: видалити зі списку й стерти всі успіхи?`,
    switches: "Гра виносними кнопками",
    switchCounts: ["Вимк.", "Одна кнопка", "Дві кнопки"],
    switchesHelp:
      "Рамка обходить екран. Одна кнопка вибирає. Якщо їх дві, пробіл рухає рамку, а Enter вибирає.",
    scanTime: "Секунд на кожен крок",
  },
};
