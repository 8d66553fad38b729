import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `ligne ${line}\u00a0: ${cause}\u00a0: ${text}`,
    row: {
      missingKey: () => "il manque la touche",
      unknownKey: (key) => `touche inconnue «\u00a0${key}\u00a0»`,
      repeatedKey: (key) => `touche en double «\u00a0${key}\u00a0»`,
      missingSymbol: () => "il manque le symbole",
      unknownPicture: (picture) => `image inconnue «\u00a0${picture}\u00a0»`,
      longSymbol: (symbol) => `le symbole «\u00a0${symbol}\u00a0» dépasse 8 caractères`,
      garbledSymbol: () =>
        "le symbole est un caractère de contrôle, ou a été altéré par un enregistrement précédent",
      missingColour: () => "il manque la couleur",
      unknownColour: (colour) => `couleur inconnue «\u00a0${colour}\u00a0»`,
      transparent: (colour) => `la couleur «\u00a0${colour}\u00a0» est transparente`,
      ambiguousColour: (colour) =>
        `la couleur «\u00a0${colour}\u00a0» est ambiguë\u00a0: donnez six chiffres hexadécimaux`,
      extraField: (field) =>
        `«\u00a0${field}\u00a0» est dans une colonne qui doit avoir un en-tête\u00a0: key, symbol, colour, picture, sound ou word`,
      spreadsheetError: (text) =>
        `«\u00a0${text}\u00a0» est une erreur du tableur\u00a0; retapez le texte précédé d’une apostrophe`,
      longWord: (word) => `le mot «\u00a0${word}\u00a0» doit tenir sur une ligne de 40 caractères au plus`,
      outsidePack: (file) => `«\u00a0${file}\u00a0» mène hors du zip`,
      missingFile: (file) => `«\u00a0${file}\u00a0» n’est pas dans un zip avec le tableau`,
      unreadableFile: (file) =>
        `«\u00a0${file}\u00a0» est illisible\u00a0; le fichier a peut-être été déplacé, ou son disque débranché`,
      damagedFile: (file) =>
        `«\u00a0${file}\u00a0» est endommagé, ou sa copie est incomplète\u00a0; copiez-le de nouveau`,
      notPicture: (file) =>
        `«\u00a0${file}\u00a0» est peut-être intact, mais Playpen ne sait pas afficher ce type d’image\u00a0; enregistrez une copie en JPEG ou PNG`,
      notSound: (file) =>
        `«\u00a0${file}\u00a0» est peut-être intact, mais Playpen ne sait pas lire ce type de son\u00a0; enregistrez une copie en MP3 ou WAV`,
      silentSound: (file) => `«\u00a0${file}\u00a0» ne contient que du silence`,
      largeFile: (file) => `«\u00a0${file}\u00a0» dépasse 100 Mo`,
      tooManyPixels: (file) =>
        `«\u00a0${file}\u00a0» dépasse 60 millions de pixels (250 millions pour un JPEG)\u00a0; enregistrez une copie plus petite`,
      outOfMemory: (file) =>
        `ouvrir «\u00a0${file}\u00a0» demande trop de mémoire\u00a0; enregistrez une copie plus petite`,
      notUnpacked: (file) =>
        `«\u00a0${file}\u00a0» ne peut pas être extrait du zip\u00a0; refaites le zip, sans mot de passe`,
      crowdedKey: (name) => `«\u00a0${name}\u00a0» mettrait plus de 20 personnes sur une touche`,
      unknownFraming: (text) =>
        `le cadrage «\u00a0${text}\u00a0» n’est pas fait de trois nombres comme 0.5 0.4 2`,
      samePicture: (file) => `«\u00a0${file}\u00a0» est la même image qu’une autre, et n’a pas été ajouté`,
      notMedia: (file) => `d’après son nom, «\u00a0${file}\u00a0» n’est ni une image ni un son`,
    },
    file: {
      tooLarge: "le fichier dépasse 1 Mo",
      legacyEncoding: "l’encodage du texte est inconnu\u00a0; enregistrez-le en «\u00a0CSV UTF-8\u00a0»",
      workbook: "le tableau est un classeur\u00a0; enregistrez-le en «\u00a0CSV UTF-8\u00a0»",
      empty: "le fichier n’a aucune ligne avec touche, symbole et couleur",
      newerTable: "le tableau vient d’une version plus récente de Playpen",
      unreadable: "impossible de lire le fichier",
      unwritable: "impossible d’écrire le fichier",
      largePack: "le zip ou le dossier contient plus de 2 Go ou de 2000 fichiers",
      damagedPack:
        "le zip est endommagé, a un mot de passe, ou est compressé d’une façon que Playpen ne sait pas lire",
      notOneTable: "le zip ou le dossier doit contenir un seul tableau, en CSV ou TSV",
      notTable: "le fichier n’est ni un zip ni un tableau en CSV ou TSV",
    },
  },
};
