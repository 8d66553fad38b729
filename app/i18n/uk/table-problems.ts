import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `рядок ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "не вказано клавішу",
      unknownKey: (key) => `невідома клавіша «${key}»`,
      repeatedKey: (key) => `клавіша «${key}» повторюється`,
      missingSymbol: () => "не вказано символ",
      unknownPicture: (picture) => `невідомий малюнок «${picture}»`,
      longSymbol: (symbol) => `символ «${symbol}» довший за 8 знаків`,
      garbledSymbol: () => "символ керівний або зіпсований під час попереднього збереження",
      missingColour: () => "не вказано колір",
      unknownColour: (colour) => `невідомий колір «${colour}»`,
      transparent: (colour) => `колір «${colour}» прозорий`,
      ambiguousColour: (colour) => `колір «${colour}» неоднозначний: укажіть шість шістнадцяткових цифр`,
      extraField: (field) =>
        `«${field}» стоїть у стовпці, якому потрібен заголовок: key, symbol, colour, picture, sound або word`,
      spreadsheetError: (text) =>
        `«${text}» — помилка електронної таблиці; введіть текст знову після апострофа`,
      longWord: (word) => `слово «${word}» має бути одним рядком до 40 знаків`,
      outsidePack: (file) => `«${file}» веде за межі zip-архіву`,
      missingFile: (file) => `«${file}» немає в zip-архіві з таблицею`,
      unreadableFile: (file) => `«${file}» не читається; можливо, файл переміщено або диск від’єднано`,
      damagedFile: (file) => `«${file}» пошкоджений або скопійований не до кінця; скопіюйте його ще раз`,
      notPicture: (file) =>
        `файл «${file}», можливо, справний, але таких зображень Playpen не показує; збережіть копію як JPEG або PNG`,
      notSound: (file) =>
        `файл «${file}», можливо, справний, але такого звуку Playpen не відтворює; збережіть копію як MP3 або WAV`,
      silentSound: (file) => `у «${file}» лише тиша`,
      largeFile: (file) => `«${file}» більший за 100 МБ`,
      tooManyPixels: (file) =>
        `«${file}» має понад 60 мільйонів пікселів (для JPEG — 250 мільйонів); збережіть меншу копію`,
      outOfMemory: (file) => `щоб відкрити «${file}», потрібно забагато пам’яті; збережіть меншу копію`,
      notUnpacked: (file) => `«${file}» не вдається видобути з архіву; створіть архів знову, без пароля`,
      crowdedKey: (name) => `з «${name}» на одній клавіші буде понад 20 людей`,
      unknownFraming: (text) => `кадр «${text}» — не три числа на зразок 0.5 0.4 2`,
      samePicture: (file) => `«${file}» повторює інше зображення, тому його пропущено`,
      notMedia: (file) => `судячи з назви, «${file}» — не зображення і не звук`,
    },
    file: {
      tooLarge: "файл більший за 1 МБ",
      legacyEncoding: "кодування тексту невідоме; збережіть його як «CSV UTF-8»",
      workbook: "це книга електронних таблиць; збережіть її як «CSV UTF-8»",
      empty: "у файлі немає рядків із клавішею, символом і кольором",
      newerTable: "таблицю створено в новішій версії Playpen",
      unreadable: "не вдається прочитати файл",
      unwritable: "не вдається записати файл",
      largePack: "у zip-архіві чи папці понад 2 ГБ або 2000 файлів",
      damagedPack: "архів пошкоджено, захищено паролем або стиснуто способом, якого Playpen не знає",
      notOneTable: "у zip-архіві чи папці має бути рівно одна таблиця у форматі CSV чи TSV",
      notTable: "це не zip-архів і не таблиця у форматі CSV чи TSV",
    },
  },
};
