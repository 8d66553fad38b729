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
    erase: "Apagar progresso",
    eraseQuestion: (name) =>
      `${name}: apagar as estrelas, os jogos por terminar e as letras encontradas? As pinturas ficam.`,
    eraseYes: "Apagar",
    remove: "Remover",
    removeQuestion: (name: string): string =>
      `${name}: remover esta criança, com o progresso e os desenhos? Dá para trazer de volta por 30 dias.`,
    switches: "Para a criança que usa acionadores de acessibilidade",
    switchCounts: ["Não", "Um acionador", "Dois acionadores"],
    switchesHelp:
      "Um anel percorre os botões. Um acionador escolhe. Com dois, Espaço avança e Enter escolhe.",
    scanTime: "Segundos por opção",
    age: "Idade",
    ageHelp: "Ela define os jogos e os sons. Você pode mudar tudo.",
    handOver: "Entregar",
    settings: "Ajustes",
    playing: "Jogando agora",
    all: "Todas as crianças",
    sections: { who: "Nome e idade", words: "Palavras", switches: "Acessibilidade" },
    wordLanguages: "Idioma das palavras",
    ignoreRepeats: "Segundos para ignorar um segundo toque",
    clickIsSwitch: "Um clique ou toque em qualquer lugar vale como acionador",
    wordLanguagesHelp:
      "Escolha um ou dois. O primeiro dá as letras, e o segundo acrescenta sua palavra a cada figura.",
  },
};
