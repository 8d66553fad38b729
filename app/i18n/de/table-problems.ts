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
      unreadableFile: (file) =>
        `„${file}“ lässt sich nicht lesen; vielleicht wurde die Datei verschoben oder das Laufwerk entfernt`,
      damagedFile: (file) =>
        `„${file}“ ist beschädigt oder wurde nicht fertig kopiert; kopiere die Datei noch einmal`,
      notPicture: (file) =>
        `„${file}“ mag in Ordnung sein, aber diese Art Bild kann Playpen nicht zeigen; speichere eine Kopie als JPEG oder PNG`,
      notSound: (file) =>
        `„${file}“ mag in Ordnung sein, aber diese Art Ton kann Playpen nicht abspielen; speichere eine Kopie als MP3 oder WAV`,
      silentSound: (file) => `„${file}“ enthält nur Stille`,
      largeFile: (file) => `„${file}“ ist größer als 100 MB`,
      tooManyPixels: (file) =>
        `„${file}“ hat mehr als 60 Millionen Pixel (bei JPEG 250 Millionen); speichere eine kleinere Kopie`,
      outOfMemory: (file) => `„${file}“ braucht zum Öffnen zu viel Speicher; speichere eine kleinere Kopie`,
      notUnpacked: (file) =>
        `„${file}“ lässt sich nicht entpacken; erstelle die ZIP-Datei neu, ohne Passwort`,
      crowdedKey: (name) => `mit „${name}“ wären mehr als 20 Personen auf einer Taste`,
      unknownFraming: (text) => `der Ausschnitt „${text}“ besteht nicht aus drei Zahlen wie 0.5 0.4 2`,
      samePicture: (file) => `„${file}“ ist dasselbe Bild wie ein anderes und wurde ausgelassen`,
      notMedia: (file) => `„${file}“ ist dem Namen nach weder Bild noch Ton`,
    },
    file: {
      tooLarge: "die Datei ist größer als 1 MB",
      legacyEncoding: "der Text hat eine unbekannte Kodierung; speichere ihn als „CSV UTF-8“",
      workbook: "die Tabelle ist eine Arbeitsmappe; speichere sie als „CSV UTF-8“",
      empty: "die Datei hat keine Zeilen mit Taste, Zeichen und Farbe",
      newerTable: "die Tabelle stammt aus einer neueren Version von Playpen",
      unreadable: "die Datei lässt sich nicht lesen",
      unwritable: "die Datei lässt sich nicht schreiben",
      largePack: "die ZIP-Datei oder der Ordner enthält mehr als 2 GB oder 2000 Dateien",
      damagedPack:
        "die ZIP-Datei ist beschädigt, hat ein Passwort oder ist so gepackt, dass Playpen sie nicht lesen kann",
      notOneTable: "die ZIP-Datei oder der Ordner muss genau eine Tabelle enthalten, als CSV oder TSV",
      notTable: "die Datei ist keine ZIP-Datei und keine Tabelle im Format CSV oder TSV",
    },
  },
};
