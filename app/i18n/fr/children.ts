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
    addHelp: "Jusqu’à quatre. Chaque enfant a ses étoiles et ses parties, et choisit son image à l’accueil.",
    bestRally: (count) => `Meilleur échange\u00a0: ${count}`,
    erase: "Effacer les progrès",
    eraseQuestion: (name) =>
      `${name}\u00a0: effacer ses étoiles, ses casse-tête en cours et son meilleur échange\u00a0?`,
    eraseYes: "Effacer",
    remove: "Retirer",
    removeQuestion: (name) => `${name}\u00a0: retirer ce profil et effacer ses progrès\u00a0?`,
    switches: "Jouer avec des contacteurs",
    switchCounts: ["Non", "Un contacteur", "Deux contacteurs"],
    switchesHelp:
      "Un anneau parcourt les boutons. Un contacteur choisit. Avec deux, Espace avance et Entrée choisit.",
    scanTime: "Secondes par choix",
  },
};
