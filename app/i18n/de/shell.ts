import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "Start",
    toy: "Tastenspiel",
    paint: "Malen",
    letters: "Buchstaben",
    "lights-out": "Licht aus",
    tennis: "Tennis",
  },
  wayOut: {
    printed:
      "Um Playpen zu verlassen, halte Alt+F4 oder Strg+Alt+P 2 Sekunden lang gedrückt oder das Schloss 3 Sekunden, und gib dann die verlangten Ziffern ein.",
    printedOnMac:
      "Um Playpen zu verlassen, halte Control+Option+P oder fn+Option+F4 2 Sekunden lang gedrückt oder das Schloss 3 Sekunden, und gib dann die verlangten Ziffern ein.",
    hold: "Erwachsene:",
    or: "oder",
    control: "Strg",
    forTwoSeconds: "2 Sekunden halten",
    padlock: "Erwachsene: 3 Sekunden halten",
    house: "Zum Start: diesen Knopf oder Esc und Rücktaste 2 Sekunden halten",
  },
  gate: {
    title: "Für Erwachsene",
    words: "Gib diese Ziffern ein",
    arithmetic: "Gib das Ergebnis ein",
    digits: ["null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"],
    answered: (count, total = 3) => `${count} von ${total} Ziffern eingegeben`,
    cancel: "Eine falsche Ziffer führt zurück zum Spiel",
    nowArithmetic: "Ein größeres Kind kann vielleicht lesen, darum fragt der Ausgang jetzt eine Rechnung.",
    practise: "Ausprobieren",
    keepWords: "Zahlwörter nehmen",
  },
  welcome: {
    title: "Willkommen bei Playpen",
    lead: "Es sperrt die Tastatur: Dein Kind kann alles drücken und nichts anrichten.",
    players: { baby: "Ein Baby", toddler: "Ein Kleinkind", older: "Ein größeres Kind" },
    plays: {
      baby: "Direkt zum Tastenspiel",
      toddler: "Ab etwa 2½: auch Malen, Buchstaben und Tennis",
      older: "Ab etwa 5: alles, auch das Rätsel",
    },
    practise: "Übe den Weg hinaus",
    holdKeys: "Halte jetzt diese Tasten 2 Sekunden lang:",
    answer: "Gib dann die verlangten Ziffern ein.",
    holdPadlock: "Oder halte das Schloss in der Ecke 3 Sekunden.",
    done: "Geschafft: So kommst du hinaus",
    handOver: "Jetzt ist dein Kind dran",
    doneLead: "Ab jetzt öffnest du so den Elternbereich mit den Einstellungen und „Beenden“.",
    start: "Sperren und spielen",
    details: "Was gesperrt wird",
    name: "Name, wenn du magst",
  },
  failing: { message: "Playpen stürzt immer wieder ab.", retry: "Erneut versuchen" },
  goodnight: "Gute Nacht",
  rest: "Zeit für eine Pause",
};
