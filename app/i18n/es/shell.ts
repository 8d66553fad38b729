import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "Inicio",
    toy: "Teclas mágicas",
    paint: "Pintar",
    letters: "Letras",
    "lights-out": "Apaga la luz",
    tennis: "Tenis",
  },
  wayOut: {
    printed:
      "Para salir de Playpen, mantén Alt+F4 o Ctrl+Alt+P durante 2 segundos, o el candado durante 3, y escribe los dígitos que te pida.",
    printedOnMac:
      "Para salir de Playpen, mantén Control+Opción+P o fn+Opción+F4 durante 2 segundos, o el candado durante 3, y escribe los dígitos que te pida.",
    hold: "Adultos: mantener",
    or: "o",
    control: "Ctrl",
    forTwoSeconds: "2 segundos",
    padlock: "Adultos: mantener 3 segundos",
    house: "Inicio: mantén este botón, o Esc y Retroceso, 2 segundos",
  },
  gate: {
    title: "Para adultos",
    words: "Escribe o toca estos dígitos",
    arithmetic: "Escribe o toca el resultado",
    digits: ["cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"],
    answered: (count, total = 3) => `Dígitos escritos: ${count} de ${total}`,
    cancel: "Con un dígito incorrecto se vuelve al juego",
    nowArithmetic: "Un niño mayor quizá sepa leer, así que la salida pide ahora un cálculo.",
    practise: "Probar",
    keepWords: "Usar letras",
  },
  welcome: {
    title: "Esto es Playpen",
    lead: "Bloquea el teclado para que tu peque lo toque todo sin estropear nada.",
    players: { baby: "Un bebé", toddler: "Desde 2 años y medio", older: "Alguien más grande" },
    plays: {
      baby: "Directo a las teclas mágicas",
      toddler: "También pintar, letras y tenis",
      older: "Desde los 5: todo, también el acertijo",
    },
    practise: "Practica cómo salir",
    holdKeys: "Mantén ahora estas teclas 2 segundos:",
    answer: "Luego escribe los dígitos que te pida.",
    holdPadlock: "O mantén el candado de la esquina 3 segundos.",
    done: "¡Muy bien! Así se sale",
    handOver: "Le toca a tu peque",
    doneLead: "Desde ahora, así se abre el panel de adultos, con los ajustes y «Salir».",
    start: "Bloquear y jugar",
    details: "Qué se bloquea",
    name: "Nombre, si quieres",
  },
  failing: { message: "Playpen falla una y otra vez.", retry: "Reintentar" },
  goodnight: "Buenas noches",
  rest: "Hora de descansar",
};
