import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "Início",
    toy: "Teclas mágicas",
    paint: "Pintar",
    letters: "Letras",
    "lights-out": "Apague a luz",
    tennis: "Tênis",
  },
  wayOut: {
    printed:
      "Para sair do Playpen, segure Alt+F4 ou Ctrl+Alt+P por 2 segundos, ou o cadeado por 3, e digite os números pedidos.",
    printedOnMac:
      "Para sair do Playpen, segure Control+Option+P ou fn+Option+F4 por 2 segundos, ou o cadeado por 3, e digite os números pedidos.",
    hold: "Adultos: segurem",
    or: "ou",
    control: "Ctrl",
    forTwoSeconds: "por 2 segundos",
    padlock: "Adultos: segurem por 3 segundos",
    house: "Início: segure este botão, ou Esc e Backspace, por 2 segundos",
  },
  gate: {
    title: "Para adultos",
    words: "Digite ou toque nestes números",
    arithmetic: "Digite o resultado",
    digits: ["zero", "um", "dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove"],
    answered: (count, total = 3) => `Números digitados: ${count} de ${total}`,
    cancel: "Um número errado leva de volta ao jogo",
    nowArithmetic: "Uma criança maior pode saber ler, por isso a saída agora pede uma conta.",
    practise: "Experimentar",
    keepWords: "Usar palavras",
  },
  welcome: {
    title: "Boas-vindas ao Playpen",
    lead: "Ele bloqueia o teclado: a criança pode apertar tudo sem estragar nada.",
    players: { baby: "Um bebê", toddler: "A partir de 2 anos e meio", older: "Uma criança maior" },
    plays: {
      baby: "Direto para as teclas mágicas",
      toddler: "Também pintura, letras e tênis",
      older: "A partir dos 5: tudo, com o desafio",
    },
    practise: "Treine como sair",
    holdKeys: "Segure estas teclas agora, por 2 segundos:",
    answer: "Depois digite os números pedidos.",
    holdPadlock: "Ou segure o cadeado no canto por 3 segundos.",
    done: "Muito bem: é assim que se sai",
    handOver: "É a vez da criança",
    doneLead: "A partir de agora, isso abre o painel dos adultos, com os ajustes e “Sair”.",
    start: "Bloquear e brincar",
    details: "O que é bloqueado",
    name: "Nome, se quiser",
  },
  failing: { message: "O Playpen continua falhando.", retry: "Tentar de novo" },
  goodnight: "Boa noite",
  rest: "Hora de descansar",
};
