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
      unreadableFile: (file) => `«${file}» no se puede leer; quizá se movió o se desconectó su unidad`,
      damagedFile: (file) => `«${file}» está dañado o no terminó de copiarse; vuelve a copiarlo`,
      notPicture: (file) =>
        `puede que «${file}» esté bien, pero Playpen no puede mostrar ese tipo de imagen; guarda una copia como JPEG o PNG`,
      notSound: (file) =>
        `puede que «${file}» esté bien, pero Playpen no puede reproducir ese tipo de sonido; guarda una copia como MP3 o WAV`,
      silentSound: (file) => `«${file}» solo contiene silencio`,
      largeFile: (file) => `«${file}» ocupa más de 100 MB`,
      tooManyPixels: (file) =>
        `«${file}» tiene más de 60 millones de píxeles (250 millones si es JPEG); guarda una copia más pequeña`,
      outOfMemory: (file) => `abrir «${file}» necesita demasiada memoria; guarda una copia más pequeña`,
      notUnpacked: (file) => `«${file}» no se puede sacar del zip; vuelve a crear el zip, sin contraseña`,
      crowdedKey: (name) => `con «${name}» habría más de 20 personas en una tecla`,
      unknownFraming: (text) => `el encuadre «${text}» no son tres números como 0.5 0.4 2`,
      samePicture: (file) => `«${file}» es la misma imagen que otra, así que se omitió`,
      notMedia: (file) => `por su nombre, «${file}» no es una imagen ni un sonido`,
    },
    file: {
      tooLarge: "el archivo ocupa más de 1 MB",
      legacyEncoding: "el texto tiene una codificación desconocida; guárdalo como «CSV UTF-8»",
      workbook: "la tabla es un libro de hojas de cálculo; guárdala como «CSV UTF-8»",
      empty: "el archivo no tiene filas con tecla, símbolo y color",
      newerTable: "la tabla es de una versión más reciente de Playpen",
      unreadable: "no se puede leer el archivo",
      unwritable: "no se puede escribir el archivo",
      largePack: "el zip o la carpeta contiene más de 2 GB o de 2000 archivos",
      damagedPack:
        "el zip está dañado, tiene contraseña o está comprimido de una forma que Playpen no puede leer",
      notOneTable: "el zip o la carpeta debe contener una sola tabla, guardada como CSV o TSV",
      notTable: "el archivo no es un zip ni una tabla guardada como CSV o TSV",
    },
  },
};
