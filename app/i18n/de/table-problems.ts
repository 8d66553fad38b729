import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `Zeile ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "die Taste fehlt",
      unknownKey: (key) => `unbekannte Taste „${key}“`,
      repeatedKey: (key) => `doppelte Taste „${key}“`,
      missingSymbol: () => "das Zeichen fehlt",
      unknownPicture: (picture) => `unbekanntes Bild „${picture}“`,
      longSymbol: (symbol) => `„${symbol}“ ist länger als 8 Zeichen`,
      garbledSymbol: () =>
        "das Zeichen ist ein Steuerzeichen oder wurde bei einem früheren Speichern beschädigt",
      missingColour: () => "die Farbe fehlt",
      unknownColour: (colour) => `unbekannte Farbe „${colour}“`,
      transparent: (colour) => `die Farbe „${colour}“ ist durchsichtig`,
      ambiguousColour: (colour) => `die Farbe „${colour}“ ist mehrdeutig: Gib sechs Hex-Ziffern an`,
      extraField: (field) =>
        `„${field}“ steht in einer Spalte, die eine Überschrift braucht: key, symbol, colour, picture, sound oder word`,
      spreadsheetError: (text) =>
        `„${text}“ ist ein Fehler der Tabellenkalkulation; gib den Text mit einem Apostroph davor neu ein`,
      longWord: (word) => `das Wort „${word}“ muss in eine Zeile mit höchstens 40 Zeichen passen`,
      outsidePack: (file) => `„${file}“ führt aus der ZIP-Datei hinaus`,
      missingFile: (file) => `„${file}“ liegt nicht mit der Tabelle in einer ZIP-Datei`,
      heic: (file) =>
        `„${file}“ ist ein HEIC-Foto; öffne es in „Fotos“ oder „Vorschau“ und exportiere es als JPEG`,
      notPicture: (file) => `„${file}“ ist beschädigt oder kein JPEG-, PNG-, WebP- oder GIF-Bild`,
      notSound: (file) => `„${file}“ ist beschädigt oder keine WAV-, MP3-, M4A-, Ogg- oder FLAC-Datei`,
      silentSound: (file) => `„${file}“ enthält nur Stille`,
      largeFile: (file) => `„${file}“ ist größer als 100 MB`,
      tooManyPixels: (file) => `„${file}“ hat mehr als 250 Millionen Pixel`,
    },
    file: {
      tooLarge: "die Datei ist größer als 1 MB",
      legacyEncoding: "der Text hat eine unbekannte Kodierung; speichere ihn als „CSV UTF-8“",
      workbook: "die Tabelle ist eine Arbeitsmappe; speichere sie als „CSV UTF-8“",
      empty: "die Datei hat keine Zeilen mit Taste, Zeichen und Farbe",
      newerTable: "die Tabelle stammt aus einer neueren Version von Playpen",
      unreadable: "die Datei lässt sich nicht lesen",
      unwritable: "die Datei lässt sich nicht schreiben",
      largePack: "die ZIP-Datei enthält mehr als 2 GB oder 2000 Dateien",
      damagedPack: "die ZIP-Datei ist beschädigt oder hat ein Passwort",
      notOneTable: "die ZIP-Datei muss genau eine Tabelle enthalten, als CSV oder TSV",
    },
  },
};
