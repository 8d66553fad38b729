import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "Qui joue\u00a0?",
    unnamed: (place) => `Enfant ${place}`,
    name: "Prénom",
    face: "Image",
    faces: { bear: "Ours", fox: "Renard", panda: "Panda", frog: "Grenouille", lion: "Lion", owl: "Hibou" },
    photo: "Photo…",
    add: "Ajouter un enfant",
    erase: "Effacer les progrès",
    eraseQuestion: (name) =>
      `${name}\u00a0: effacer ses étoiles, ses parties en cours et les lettres trouvées\u00a0? Ses peintures sont conservées.`,
    eraseYes: "Effacer",
    remove: "Retirer",
    removeQuestion: (name: string): string =>
      `${name} : retirer cet enfant, avec ses progrès et ses dessins ? Vous pourrez le rétablir pendant 30 jours.`,
    switches: "Pour un enfant qui utilise des contacteurs adaptés",
    switchCounts: ["Non", "Un contacteur", "Deux contacteurs"],
    switchesHelp:
      "Un anneau parcourt les boutons. Un contacteur choisit. Avec deux, Espace avance et Entrée choisit.",
    scanTime: "Secondes par choix",
    age: "Âge",
    ageHelp: "Il détermine les jeux et les sons. Vous pouvez tout modifier.",
    handOver: "À son tour",
    settings: "Réglages",
    playing: "En train de jouer",
    all: "Tous les enfants",
    sections: { who: "Prénom et âge", words: "Mots", switches: "Accessibilité" },
    wordLanguages: "Langue des mots",
    ignoreRepeats: "Secondes pendant lesquelles un second appui est ignoré",
    clickIsSwitch: "Un clic ou un toucher n’importe où sert de contacteur",
    wordLanguagesHelp:
      "Choisissez-en une ou deux. La première donne les lettres, et la seconde ajoute son mot à chaque image.",
  },
};
