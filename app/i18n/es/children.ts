import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "¿Quién juega?",
    unnamed: (place) => `Peque ${place}`,
    name: "Nombre",
    face: "Imagen",
    faces: { bear: "Oso", fox: "Zorro", panda: "Panda", frog: "Rana", lion: "León", owl: "Búho" },
    photo: "Foto…",
    add: "Añadir peque",
    erase: "Borrar progreso",
    eraseQuestion: (name) =>
      `${name}: ¿borrar sus estrellas, sus partidas sin terminar y las letras encontradas? Sus dibujos se conservan.`,
    eraseYes: "Borrar",
    remove: "Quitar",
    removeQuestion: (name: string): string =>
      `${name}: ¿quitar a este peque, con su progreso y sus dibujos? Podrás recuperarlo durante 30 días.`,
    switches: "Para peques que usan pulsadores de accesibilidad",
    switchCounts: ["No", "Un pulsador", "Dos pulsadores"],
    switchesHelp: "Un aro recorre los botones. Un pulsador elige. Con dos, Espacio avanza e Intro elige.",
    scanTime: "Segundos por opción",
    age: "Edad",
    ageHelp: "Con ella se eligen los juegos y los sonidos. Puedes cambiarlo todo.",
    handOver: "Le toca",
    settings: "Ajustes",
    playing: "Jugando ahora",
    all: "Volver a la lista",
    sections: { who: "Nombre y edad", words: "Palabras", switches: "Accesibilidad" },
    wordLanguages: "Idioma de las palabras",
    ignoreRepeats: "Segundos en que se ignora otra pulsación",
    clickIsSwitch: "Un clic o un toque en cualquier sitio hace de pulsador",
    wordLanguagesHelp:
      "Elige uno o dos. El primero da las letras y el segundo añade su palabra a cada dibujo.",
  },
};
