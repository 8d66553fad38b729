import type * as en from "../en/children";

export const children: typeof en.children = {
  children: {
    who: "Quem vai jogar?",
    unnamed: (place) => `Criança ${place}`,
    name: "Nome",
    face: "Imagem",
    faces: { bear: "Urso", fox: "Raposa", panda: "Panda", frog: "Sapo", lion: "Leão", owl: "Coruja" },
    photo: "Foto…",
    add: "Adicionar criança",
    addHelp: "Até quatro. Cada uma tem suas estrelas e jogos, e escolhe sua imagem no Início.",
    bestRally: (count) => `Melhor sequência: ${count}`,
    erase: "Apagar progresso",
    eraseQuestion: (name) => `${name}: apagar as estrelas, os desafios por terminar e a melhor sequência?`,
    eraseYes: "Apagar",
    remove: "Remover",
    removeQuestion: (name) => `${name}: remover esta criança e apagar seu progresso?`,
    switches: "Jogar com acionadores",
    switchCounts: ["Não", "Um acionador", "Dois acionadores"],
    switchesHelp:
      "Um anel percorre os botões. Um acionador escolhe. Com dois, Espaço avança e Enter escolhe.",
    scanTime: "Segundos por opção",
  },
};
