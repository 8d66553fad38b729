import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "Accueil",
    toy: "Touches magiques",
    paint: "Peinture",
    letters: "Lettres",
    "lights-out": "Éteins tout",
    tennis: "Tennis",
  },
  wayOut: {
    printed:
      "Pour sortir de Playpen, maintenez Alt+F4 ou Ctrl+Alt+P pendant 2 secondes, ou le cadenas pendant 3, puis tapez les chiffres demandés.",
    printedOnMac:
      "Pour sortir de Playpen, maintenez Contrôle+Option+P ou fn+Option+F4 pendant 2 secondes, ou le cadenas pendant 3, puis tapez les chiffres demandés.",
    hold: "Adultes\u00a0: maintenez",
    or: "ou",
    control: "Ctrl",
    forTwoSeconds: "2 secondes",
    padlock: "Adultes\u00a0: maintenez 3 secondes",
    house: "Accueil\u00a0: maintenir ce bouton, ou Échap et Retour arrière, 2 secondes",
  },
  gate: {
    title: "Pour les adultes",
    words: "Saisissez ces chiffres",
    arithmetic: "Saisissez le résultat",
    digits: ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"],
    answered: (count, total = 3) => `Chiffres saisis\u00a0: ${count} sur ${total}`,
    cancel: "Un mauvais chiffre ramène au jeu",
    nowArithmetic: "Un grand sait peut-être lire : la sortie demande donc un calcul.",
    practise: "Essayer",
    keepWords: "Garder les lettres",
  },
  welcome: {
    title: "Bienvenue dans Playpen",
    lead: "Il verrouille le clavier\u00a0: votre enfant peut taper partout sans rien abîmer.",
    players: { baby: "Un bébé", toddler: "Dès 2 ans et demi", older: "Un enfant plus grand" },
    plays: {
      baby: "Les touches magiques, tout de suite",
      toddler: "Aussi la peinture, les lettres et le tennis",
      older: "Dès 5 ans\u00a0: tout, avec le casse-tête",
    },
    practise: "Entraînez-vous à sortir",
    holdKeys: "Maintenez ces touches 2 secondes\u00a0:",
    answer: "Tapez ensuite les chiffres demandés.",
    holdPadlock: "Ou maintenez le cadenas, dans le coin, 3 secondes.",
    done: "Bravo\u00a0: c’est ainsi qu’on sort",
    handOver: "Au tour de votre enfant",
    doneLead: "Désormais, ce geste ouvre l’espace adultes, avec les réglages et «\u00a0Quitter\u00a0».",
    start: "Verrouiller et jouer",
    details: "Ce qui est bloqué",
    name: "Prénom, si vous voulez",
  },
  failing: { message: "Playpen ne cesse de planter.", retry: "Réessayer" },
  goodnight: "Bonne nuit",
  rest: "C’est l’heure de la pause",
};
