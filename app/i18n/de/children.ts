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
    addHelp: "Bis zu vier. Jedes hat eigene Sterne und Spiele und wählt beim Start sein Bild.",
    bestRally: (count) => `Längster Ballwechsel: ${count}`,
    erase: "Fortschritt löschen",
    eraseQuestion: (name) =>
      `${name}: alle Sterne, angefangenen Rätsel und den längsten Ballwechsel löschen?`,
    eraseYes: "Löschen",
    remove: "Entfernen",
    removeQuestion: (name) => `${name}: dieses Kind entfernen und seinen Fortschritt löschen?`,
    switches: "Mit Tastern spielen",
    switchCounts: ["Aus", "Ein Taster", "Zwei Taster"],
    switchesHelp:
      "Ein Ring wandert über die Knöpfe. Ein Taster wählt aus. Bei zweien rückt die Leertaste weiter, und Enter wählt.",
    scanTime: "Sekunden je Auswahl",
  },
};
