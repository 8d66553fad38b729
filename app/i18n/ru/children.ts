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
    addHelp: "До четырёх. У каждого свои звёзды и игры. Свою картинку ребёнок выбирает на главном экране.",
    bestRally: (count) => `Рекорд в теннисе: ${count}`,
    erase: "Стереть успехи",
    eraseQuestion: (name) => `${name}: стереть все звёзды, начатые головоломки и рекорд?`,
    eraseYes: "Стереть",
    remove: "Удалить",
    removeQuestion: (name) => `${name}: удалить из списка и стереть все успехи?`,
    switches: "Игра выносными кнопками",
    switchCounts: ["Выкл.", "Одна кнопка", "Две кнопки"],
    switchesHelp:
      "Рамка обходит экран. Одна кнопка выбирает. Если их две, пробел двигает рамку, а Enter выбирает.",
    scanTime: "Секунд на каждый шаг",
  },
};
