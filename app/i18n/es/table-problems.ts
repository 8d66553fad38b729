import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `línea ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "falta la tecla",
      unknownKey: (key) => `tecla desconocida «${key}»`,
      repeatedKey: (key) => `tecla repetida «${key}»`,
      missingSymbol: () => "falta el símbolo",
      unknownPicture: (picture) => `imagen desconocida «${picture}»`,
      longSymbol: (symbol) => `el símbolo «${symbol}» tiene más de 8 caracteres`,
      garbledSymbol: () => "el símbolo es un carácter de control o se dañó al guardarlo antes",
      missingColour: () => "falta el color",
      unknownColour: (colour) => `color desconocido «${colour}»`,
      transparent: (colour) => `el color «${colour}» es transparente`,
      ambiguousColour: (colour) => `el color «${colour}» es ambiguo: escribe seis dígitos hexadecimales`,
      extraField: (field) =>
        `«${field}» está en una columna que necesita un encabezado: key, symbol, colour, picture, sound o word`,
      spreadsheetError: (text) =>
        `«${text}» es un error de la hoja de cálculo; vuelve a escribir el texto con un apóstrofo delante`,
      longWord: (word) => `la palabra «${word}» debe ser una sola línea de hasta 40 caracteres`,
      outsidePack: (file) => `«${file}» apunta fuera del zip`,
      missingFile: (file) => `«${file}» no está en un zip junto con la tabla`,
      heic: (file) => `«${file}» es una foto HEIC; ábrela en Fotos o Vista Previa y expórtala como JPEG`,
      notPicture: (file) => `«${file}» está dañado o no es una imagen JPEG, PNG, WebP o GIF`,
      notSound: (file) => `«${file}» está dañado o no es un sonido WAV, MP3, M4A, Ogg o FLAC`,
      silentSound: (file) => `«${file}» solo contiene silencio`,
      largeFile: (file) => `«${file}» ocupa más de 100 MB`,
      tooManyPixels: (file) => `«${file}» tiene más de 250 millones de píxeles`,
    },
    file: {
      tooLarge: "el archivo ocupa más de 1 MB",
      legacyEncoding: "el texto tiene una codificación desconocida; guárdalo como «CSV UTF-8»",
      workbook: "la tabla es un libro de hojas de cálculo; guárdala como «CSV UTF-8»",
      empty: "el archivo no tiene filas con tecla, símbolo y color",
      newerTable: "la tabla es de una versión más reciente de Playpen",
      unreadable: "no se puede leer el archivo",
      unwritable: "no se puede escribir el archivo",
      largePack: "el zip contiene más de 2 GB o de 2000 archivos",
      damagedPack: "el zip está dañado o tiene contraseña",
      notOneTable: "el zip debe contener una sola tabla, guardada como CSV o TSV",
    },
  },
};
