import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `строка ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "не указана клавиша",
      unknownKey: (key) => `неизвестная клавиша «${key}»`,
      repeatedKey: (key) => `клавиша «${key}» повторяется`,
      missingSymbol: () => "не указан символ",
      unknownPicture: (picture) => `неизвестная картинка «${picture}»`,
      longSymbol: (symbol) => `символ «${symbol}» длиннее 8 знаков`,
      garbledSymbol: () => "символ служебный или испорчен при прошлом сохранении",
      missingColour: () => "не указан цвет",
      unknownColour: (colour) => `неизвестный цвет «${colour}»`,
      transparent: (colour) => `цвет «${colour}» прозрачный`,
      ambiguousColour: (colour) => `цвет «${colour}» неоднозначен: укажите шесть шестнадцатеричных цифр`,
      extraField: (field) =>
        `«${field}» стоит в столбце, которому нужен заголовок: клавиша, символ, цвет, картинка, звук или слово`,
      spreadsheetError: (text) =>
        `«${text}» — ошибка электронной таблицы; введите текст заново после апострофа`,
      longWord: (word) => `слово «${word}» должно быть одной строкой не длиннее 40 знаков`,
      outsidePack: (file) => `«${file}» ведёт за пределы архива`,
      missingFile: (file) => `файла «${file}» нет в одном архиве с таблицей`,
      unreadableFile: (file) => `«${file}» не читается; возможно, файл перемещён или диск отключён`,
      damagedFile: (file) => `«${file}» повреждён или скопирован не до конца; скопируйте его ещё раз`,
      notPicture: (file) =>
        `файл «${file}», возможно, в порядке, но такие картинки Playpen не показывает; сохраните копию в JPEG или PNG`,
      notSound: (file) =>
        `файл «${file}», возможно, в порядке, но такой звук Playpen не воспроизводит; сохраните копию в MP3 или WAV`,
      silentSound: (file) => `в файле «${file}» тишина`,
      largeFile: (file) => `файл «${file}» больше 100 МБ`,
      tooManyPixels: (file) =>
        `в картинке «${file}» больше 60 миллионов точек (для JPEG — 250 миллионов); сохраните копию поменьше`,
      outOfMemory: (file) => `чтобы открыть «${file}», нужно слишком много памяти; сохраните копию поменьше`,
      notUnpacked: (file) => `«${file}» не удаётся извлечь из архива; создайте архив заново, без пароля`,
      crowdedKey: (name) => `с «${name}» на одной клавише будет больше 20 человек`,
      unknownFraming: (text) => `кадр «${text}» — не три числа вида 0.5 0.4 2`,
      samePicture: (file) => `«${file}» повторяет другую картинку, поэтому пропущен`,
      notMedia: (file) => `судя по имени, «${file}» — не картинка и не звук`,
    },
    file: {
      tooLarge: "файл больше 1 МБ",
      legacyEncoding: "текст в неизвестной кодировке; сохраните файл как «CSV UTF-8»",
      workbook: "это книга электронных таблиц; сохраните её как «CSV UTF-8»",
      empty: "в файле нет строк с клавишей, символом и цветом",
      newerTable: "таблица создана более новой версией Playpen",
      unreadable: "не удаётся прочитать файл",
      unwritable: "не удаётся записать файл",
      largePack: "в архиве или папке больше 2 ГБ или 2000 файлов",
      damagedPack: "архив повреждён, защищён паролем или сжат способом, которого Playpen не знает",
      notOneTable: "в архиве или папке должна быть ровно одна таблица в формате CSV или TSV",
      notTable: "это не zip-архив и не таблица в формате CSV или TSV",
    },
  },
};
