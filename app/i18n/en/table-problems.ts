export const tableProblems = {
  tableProblems: {
    atLine: (line: number, cause: string, text: string): string => `line ${line}: ${cause}: ${text}`,
    row: {
      missingKey: (_value: string): string => "the key is missing",
      unknownKey: (key: string): string => `unknown key "${key}"`,
      repeatedKey: (key: string): string => `repeated key "${key}"`,
      missingSymbol: (_value: string): string => "the symbol is missing",
      unknownPicture: (picture: string): string => `unknown picture "${picture}"`,
      longSymbol: (symbol: string): string => `the symbol "${symbol}" is longer than 8 characters`,
      garbledSymbol: (_value: string): string =>
        "the symbol is a control character, or was garbled by an earlier save",
      missingColour: (_value: string): string => "the colour is missing",
      unknownColour: (colour: string): string => `unknown colour "${colour}"`,
      transparent: (colour: string): string => `the colour "${colour}" is transparent`,
      ambiguousColour: (colour: string): string => `the colour "${colour}" is ambiguous: give six hex digits`,
      extraField: (field: string): string =>
        `"${field}" is in a column that needs a heading: key, symbol, colour, picture, sound or word`,
      spreadsheetError: (text: string): string =>
        `"${text}" is a spreadsheet’s error; type the text again after an apostrophe`,
      longWord: (word: string): string => `the word "${word}" is not one line of up to 40 characters`,
      outsidePack: (file: string): string => `"${file}" leads outside the zip`,
      missingFile: (file: string): string => `"${file}" is not in a zip with the table`,
      unreadableFile: (file: string): string =>
        `"${file}" cannot be read; it may have been moved, or its drive unplugged`,
      damagedFile: (file: string): string =>
        `"${file}" is damaged, or did not finish copying; get it again from where it came`,
      notPicture: (file: string): string =>
        `"${file}" may be fine, but is not a kind of picture that Playpen can show; save a copy as JPEG or PNG`,
      notSound: (file: string): string =>
        `"${file}" may be fine, but is not a kind of sound that Playpen can play; save a copy as MP3 or WAV`,
      silentSound: (file: string): string => `"${file}" is silent`,
      largeFile: (file: string): string => `"${file}" is larger than 100 MB`,
      tooManyPixels: (file: string): string =>
        `"${file}" has more than 60 million pixels (250 million for a JPEG); save a smaller copy`,
      outOfMemory: (file: string): string => `"${file}" needs too much memory to open; save a smaller copy`,
      notUnpacked: (file: string): string =>
        `"${file}" cannot be taken out of the zip; make the zip again, without a password`,
      crowdedKey: (name: string): string => `"${name}" would put more than 20 people on one key`,
      unknownFraming: (text: string): string =>
        `the framing "${text}" is not three numbers such as 0.5 0.4 2`,
      samePicture: (file: string): string =>
        `"${file}" is the same picture as another one, so it was left out`,
      notMedia: (file: string): string => `"${file}" is not named like a picture or a sound`,
    },
    file: {
      tooLarge: "the file is larger than 1 MB",
      legacyEncoding: 'the text is in an unknown encoding; save it as "CSV UTF-8"',
      workbook: 'the table is a workbook; save it as "CSV UTF-8"',
      empty: "the file has no rows of key, symbol and colour",
      newerTable: "the table comes from a newer version of Playpen",
      unreadable: "the file cannot be read",
      unwritable: "the file cannot be written",
      largePack: "the zip or folder holds more than 2 GB or 2,000 files",
      damagedPack: "the zip is damaged, has a password, or is packed in a way that Playpen cannot read",
      notOneTable: "the zip or folder must hold exactly one table, saved as CSV or TSV",
      notTable: "the file is not a zip, nor a table saved as CSV or TSV",
    },
  },
};
