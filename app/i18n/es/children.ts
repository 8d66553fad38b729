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
    addHelp: "Hasta cuatro. Cada cual tiene sus estrellas y partidas, y elige su imagen en Inicio.",
    bestRally: (count) => `Mejor peloteo: ${count}`,
    erase: "Borrar progreso",
    eraseQuestion: (name) => `${name}: ¿borrar sus estrellas, sus acertijos sin terminar y su mejor peloteo?`,
    eraseYes: "Borrar",
    remove: "Quitar",
    removeQuestion: (name) => `${name}: ¿quitar este perfil y borrar su progreso?`,
    switches: "Jugar con pulsadores",
    switchCounts: ["No", "Un pulsador", "Dos pulsadores"],
    switchesHelp: "Un aro recorre los botones. Un pulsador elige. Con dos, Espacio avanza e Intro elige.",
    scanTime: "Segundos por opción",
  },
};
