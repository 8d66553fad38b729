import type * as en from "../en/panel";

export const panel: typeof en.panel = {
  panel: {
    title: "Adultes",
    back: "Retour au jeu",
    hide: "Masquer",
    quit: "Quitter",
    cancel: "Annuler",
    on: "Oui",
    off: "Non",
    tabs: {
      play: "Jeu",
      look: "Aspect",
      sound: "Son",
      letters: "Langue",
      keys: "Photos de famille",
      children: "Enfants",
      lock: "Verrou",
      about: "À propos",
    },
    startWith: "Commencer par",
    homeScreen: "Accueil",
    canSwitch: "L’enfant peut changer de jeu",
    pinned: "Playpen a été lancé avec --activity\u00a0: il reste sur un seul jeu.",
    timer: "Temps de jeu, en minutes",
    timerHelp: "Le soir tombe, puis viennent une berceuse et un écran paisible.",
    timeLeft: (minutes) => `Temps restant\u00a0: ${minutes} min`,
    calm: "Mode calme",
    calmHelp: "Couleurs et sons doux, et rien ne bouge.",
    gateQuestion: "Question pour sortir",
    gateQuestions: { words: "Chiffres en lettres", arithmetic: "Calcul" },
    gateHelp: "Choisissez «\u00a0Calcul\u00a0» dès que votre enfant sait lire.",
    volume: "Volume",
    volumeHelp: "Même en tapant partout, le son ne sera pas plus fort.",
    mute: "Couper le son",
    scale: "Notes",
    scales: { piano: "Toutes", pentatonic: "Pentatoniques" },
    scaleHelp: "Les notes pentatoniques sonnent bien dans n’importe quel ordre.",
    speak: "Dire les lettres et les mots",
    noVoice:
      "Cet ordinateur n’a pas de voix pour la langue des lettres. Installez-en une dans les réglages vocaux du système.",
    language: "Langue",
    keyTable: "Lettres des touches",
    automatic: "Automatique",
    myKeyboard: "Mon clavier",
    letterCase: "Écriture",
    letterCases: { upper: "MAJUSCULES", lower: "minuscules" },
    version: "Version",
    folder: "Réglages et progrès",
    log: "Journal",
    privacy: "Playpen ne se connecte à aucun réseau et n’enregistre jamais les touches tapées.",
    licences: "Licences",
    languageHelp:
      "Pour ce panneau et la question pour sortir. Les mots se choisissent dans les réglages de chaque enfant.",
  },
  undo: {
    steps: {
      volume: "volume",
      settings: "réglage",
      name: "nom",
      picture: "image",
      sound: "voix",
      key: "touche",
      photos: "ajout de photos",
      file: "ouverture d’un fichier",
      add: "ajout",
      remove: "retrait",
      removeAll: "tout retirer",
      bringBack: "récupération",
    },
    redo: "Rétablir",
    removed: "Retirés récemment",
    bringBack: "Récupérer",
    deleteNow: "Supprimer",
    deleteAll: "Tout supprimer",
    deleteQuestion: "Supprimer pour de bon ? Ce sera définitif.",
    keptFor: (days: number): string => `Tout est gardé ${days} jours.`,
  },
  fileErrors: {
    full: "le disque est plein",
    denied: "Playpen n’a pas l’autorisation, ou le disque est en lecture seule",
    gone: "le fichier ou son dossier est introuvable",
    folder: "un dossier porte ce nom",
    busy: "un autre programme l’utilise",
    other: "le disque signale une erreur",
  },
  notices: {
    badValue: (file, name) =>
      `${file}\u00a0: la valeur de «\u00a0${name}\u00a0» n’est pas valide\u00a0; celle par défaut s’applique.`,
    unknownName: (file, name) =>
      `${file}\u00a0: le réglage «\u00a0${name}\u00a0» n’existe pas\u00a0; il est ignoré.`,
    badLine: (file, line) => `${file} contient une erreur à la ligne ${line}. Le reste est utilisé.`,
    badPart: (file, part) =>
      `${file}\u00a0: «\u00a0${part}\u00a0» est illisible et a été ignoré. Le reste est utilisé.`,
    keptAs: (copy) => `Le fichier d’origine est conservé sous le nom ${copy}.`,
    encoding: (file) =>
      `${file} n’est pas en UTF-8\u00a0: certaines lettres sont illisibles. Enregistrez-le en UTF-8. Les modifications seront perdues en quittant.`,
    damaged: (file, keptAs) =>
      `${file} était endommagé. Il est conservé sous le nom ${keptAs}, et Playpen est reparti de zéro.`,
    newer: (file) =>
      `${file} vient d’un Playpen plus récent et reste tel quel. Les modifications seront perdues en quittant.`,
    unreadable: (file, error) =>
      `${file} est illisible et reste tel quel (${error}). Les modifications seront perdues en quittant.`,
    unwritable: (file, error) =>
      `Impossible d’enregistrer ${file}\u00a0: ${error}. Les modifications seront perdues en quittant.`,
    restored: (file: string, _detail: string): string =>
      `${file} était perdu ou abîmé : sa dernière bonne copie est utilisée.`,
    recovered: (file: string, _detail: string): string =>
      `${file} était perdu ou abîmé. Les dessins, progrès et photos retrouvés sont de retour, et attendent leurs noms.`,
  },
};
