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
      heic: (file) =>
        `«${file}» — фото HEIC; відкрийте його у «Фотографіях» або «Оглядачі» й експортуйте як JPEG`,
      notPicture: (file) => `«${file}» пошкоджено, або це не зображення JPEG, PNG, WebP чи GIF`,
      notSound: (file) => `«${file}» пошкоджено, або це не звук WAV, MP3, M4A, Ogg чи FLAC`,
      silentSound: (file) => `у «${file}» лише тиша`,
      largeFile: (file) => `«${file}» більший за 100 МБ`,
      tooManyPixels: (file) => `«${file}» має понад 250 мільйонів пікселів`,
    },
    file: {
      tooLarge: "файл більший за 1 МБ",
      legacyEncoding: "кодування тексту невідоме; збережіть його як «CSV UTF-8»",
      workbook: "це книга електронних таблиць; збережіть її як «CSV UTF-8»",
      empty: "у файлі немає рядків із клавішею, символом і кольором",
      newerTable: "таблицю створено в новішій версії Playpen",
      unreadable: "не вдається прочитати файл",
      unwritable: "не вдається записати файл",
      largePack: "у zip-архіві понад 2 ГБ або 2000 файлів",
      damagedPack: "zip-архів пошкоджений або має пароль",
      notOneTable: "у zip-архіві має бути рівно одна таблиця у форматі CSV чи TSV",
    },
  },
};
