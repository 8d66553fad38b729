import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `γραμμή ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "λείπει το πλήκτρο",
      unknownKey: (key) => `άγνωστο πλήκτρο «${key}»`,
      repeatedKey: (key) => `το πλήκτρο «${key}» επαναλαμβάνεται`,
      missingSymbol: () => "λείπει το σύμβολο",
      unknownPicture: (picture) => `άγνωστη εικόνα «${picture}»`,
      longSymbol: (symbol) => `το σύμβολο «${symbol}» ξεπερνά τους 8 χαρακτήρες`,
      garbledSymbol: () => "το σύμβολο είναι χαρακτήρας ελέγχου ή αλλοιώθηκε σε προηγούμενη αποθήκευση",
      missingColour: () => "λείπει το χρώμα",
      unknownColour: (colour) => `άγνωστο χρώμα «${colour}»`,
      transparent: (colour) => `το χρώμα «${colour}» είναι διαφανές`,
      ambiguousColour: (colour) => `το χρώμα «${colour}» είναι ασαφές: δώστε έξι δεκαεξαδικά ψηφία`,
      extraField: (field) =>
        `το «${field}» είναι σε στήλη που χρειάζεται επικεφαλίδα: key, symbol, colour, picture, sound ή word`,
      spreadsheetError: (text) =>
        `το «${text}» είναι σφάλμα υπολογιστικού φύλλου· γράψτε ξανά το κείμενο μετά από απόστροφο`,
      longWord: (word) => `η λέξη «${word}» δεν είναι μία γραμμή έως 40 χαρακτήρων`,
      outsidePack: (file) => `το «${file}» οδηγεί έξω από το zip`,
      missingFile: (file) => `το «${file}» δεν είναι σε zip μαζί με τον πίνακα`,
      unreadableFile: (file) => `το «${file}» δεν διαβάζεται· ίσως μετακινήθηκε ή αποσυνδέθηκε ο δίσκος του`,
      damagedFile: (file) =>
        `το «${file}» είναι κατεστραμμένο ή δεν αντιγράφηκε ολόκληρο· αντιγράψτε το ξανά`,
      notPicture: (file) =>
        `το «${file}» ίσως είναι εντάξει, αλλά το Playpen δεν δείχνει αυτό το είδος εικόνας· αποθηκεύστε ένα αντίγραφο ως JPEG ή PNG`,
      notSound: (file) =>
        `το «${file}» ίσως είναι εντάξει, αλλά το Playpen δεν παίζει αυτό το είδος ήχου· αποθηκεύστε ένα αντίγραφο ως MP3 ή WAV`,
      silentSound: (file) => `το «${file}» έχει μόνο σιωπή`,
      largeFile: (file) => `το «${file}» ξεπερνά τα 100 MB`,
      tooManyPixels: (file) =>
        `το «${file}» ξεπερνά τα 60 εκατομμύρια pixel (250 εκατομμύρια για JPEG)· αποθηκεύστε ένα μικρότερο αντίγραφο`,
      outOfMemory: (file) =>
        `το «${file}» χρειάζεται πάρα πολλή μνήμη για να ανοίξει· αποθηκεύστε ένα μικρότερο αντίγραφο`,
      notUnpacked: (file) => `το «${file}» δεν βγαίνει από το zip· φτιάξτε ξανά το zip, χωρίς κωδικό`,
      crowdedKey: (name) => `με το «${name}» θα ήταν πάνω από 20 άτομα σε ένα πλήκτρο`,
      unknownFraming: (text) => `το καδράρισμα «${text}» δεν είναι τρεις αριθμοί όπως 0.5 0.4 2`,
      samePicture: (file) => `το «${file}» είναι ίδια εικόνα με μια άλλη, γι’ αυτό παραλείφθηκε`,
      notMedia: (file) => `από το όνομά του, το «${file}» δεν είναι ούτε εικόνα ούτε ήχος`,
    },
    file: {
      tooLarge: "το αρχείο ξεπερνά το 1 MB",
      legacyEncoding: "το κείμενο έχει άγνωστη κωδικοποίηση· αποθηκεύστε το ως «CSV UTF-8»",
      workbook: "ο πίνακας είναι βιβλίο εργασίας· αποθηκεύστε τον ως «CSV UTF-8»",
      empty: "το αρχείο δεν έχει γραμμές με πλήκτρο, σύμβολο και χρώμα",
      newerTable: "ο πίνακας είναι από νεότερη έκδοση του Playpen",
      unreadable: "η ανάγνωση του αρχείου απέτυχε",
      unwritable: "η εγγραφή του αρχείου απέτυχε",
      largePack: "το zip ή ο φάκελος έχει πάνω από 2 GB ή 2.000 αρχεία",
      damagedPack:
        "το zip είναι κατεστραμμένο, έχει κωδικό ή είναι συμπιεσμένο με τρόπο που το Playpen δεν διαβάζει",
      notOneTable: "το zip ή ο φάκελος πρέπει να έχει ακριβώς έναν πίνακα, σε CSV ή TSV",
      notTable: "το αρχείο δεν είναι zip ούτε πίνακας σε CSV ή TSV",
    },
  },
};
