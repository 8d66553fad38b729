import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "Wer spielt?",
    unnamed: (place) => `Kind ${place}`,
    name: "Name",
    face: "Bild",
    faces: { bear: "Bär", fox: "Fuchs", panda: "Panda", frog: "Frosch", lion: "Löwe", owl: "Eule" },
    photo: "Foto…",
    add: "Kind hinzufügen",
    erase: "Fortschritt löschen",
    eraseQuestion: (name) =>
      `${name}: Sterne, angefangene Spiele und gefundene Buchstaben löschen? Die Bilder bleiben.`,
    eraseYes: "Löschen",
    remove: "Entfernen",
    removeQuestion: (name: string): string =>
      `${name}: dieses Kind samt Fortschritt und Bildern entfernen? Du kannst es 30 Tage lang zurückholen.`,
    switches: "Für ein Kind, das Taster als Hilfsmittel benutzt",
    switchCounts: ["Aus", "Ein Taster", "Zwei Taster"],
    switchesHelp:
      "Ein Ring wandert über die Knöpfe. Ein Taster wählt aus. Bei zweien rückt die Leertaste weiter, und Enter wählt.",
    scanTime: "Sekunden je Auswahl",
    age: "Alter",
    ageHelp: "Danach richten sich Spiele und Töne. Du kannst alles ändern.",
    handOver: "Übergeben",
    settings: "Einstellen",
    playing: "Spielt gerade",
    all: "Alle Kinder",
    sections: { who: "Name und Alter", words: "Wörter", switches: "Barrierefreiheit" },
    wordLanguages: "Sprache der Wörter",
    ignoreRepeats: "Sekunden, in denen ein zweiter Druck nicht zählt",
    clickIsSwitch: "Ein Klick oder Tippen irgendwo gilt als Taster",
    wordLanguagesHelp:
      "Wähle eine oder zwei. Die erste gibt die Buchstaben vor, die zweite ergänzt ihr Wort zu jedem Bild.",
  },
};
