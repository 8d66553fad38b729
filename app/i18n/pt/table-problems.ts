import type * as en from "../en/table-problems";

export const tableProblems: typeof en.tableProblems = {
  tableProblems: {
    atLine: (line, cause, text) => `linha ${line}: ${cause}: ${text}`,
    row: {
      missingKey: () => "falta a tecla",
      unknownKey: (key) => `tecla desconhecida “${key}”`,
      repeatedKey: (key) => `tecla repetida “${key}”`,
      missingSymbol: () => "falta o símbolo",
      unknownPicture: (picture) => `imagem desconhecida “${picture}”`,
      longSymbol: (symbol) => `o símbolo “${symbol}” tem mais de 8 caracteres`,
      garbledSymbol: () => "o símbolo é um caractere de controle ou foi corrompido ao ser salvo antes",
      missingColour: () => "falta a cor",
      unknownColour: (colour) => `cor desconhecida “${colour}”`,
      transparent: (colour) => `a cor “${colour}” é transparente`,
      ambiguousColour: (colour) => `a cor “${colour}” é ambígua: use seis dígitos hexadecimais`,
      extraField: (field) =>
        `“${field}” está em uma coluna que precisa de cabeçalho: key, symbol, colour, picture, sound ou word`,
      spreadsheetError: (text) =>
        `“${text}” é um erro da planilha; digite o texto de novo com um apóstrofo antes`,
      longWord: (word) => `a palavra “${word}” deve ter uma só linha de até 40 caracteres`,
      outsidePack: (file) => `“${file}” aponta para fora do zip`,
      missingFile: (file) => `“${file}” não está em um zip junto com a tabela`,
      unreadableFile: (file) =>
        `“${file}” não pode ser lido; talvez tenha sido movido, ou a unidade foi desconectada`,
      damagedFile: (file) => `“${file}” está danificado ou não terminou de ser copiado; copie-o de novo`,
      notPicture: (file) =>
        `“${file}” pode estar em ordem, mas o Playpen não mostra esse tipo de imagem; salve uma cópia como JPEG ou PNG`,
      notSound: (file) =>
        `“${file}” pode estar em ordem, mas o Playpen não toca esse tipo de som; salve uma cópia como MP3 ou WAV`,
      silentSound: (file) => `“${file}” só contém silêncio`,
      largeFile: (file) => `“${file}” tem mais de 100 MB`,
      tooManyPixels: (file) =>
        `“${file}” tem mais de 60 milhões de pixels (250 milhões se for JPEG); salve uma cópia menor`,
      outOfMemory: (file) => `abrir “${file}” exige memória demais; salve uma cópia menor`,
      notUnpacked: (file) => `não dá para tirar “${file}” do zip; crie o zip de novo, sem senha`,
      crowdedKey: (name) => `com “${name}” haveria mais de 20 pessoas em uma tecla`,
      unknownFraming: (text) => `o enquadramento “${text}” não tem três números como 0.5 0.4 2`,
      samePicture: (file) => `“${file}” é a mesma imagem que outra, por isso ficou de fora`,
      notMedia: (file) => `pelo nome, “${file}” não é uma imagem nem um som`,
    },
    file: {
      tooLarge: "o arquivo tem mais de 1 MB",
      legacyEncoding: "o texto tem uma codificação desconhecida; salve-o como “CSV UTF-8”",
      workbook: "a tabela é uma pasta de trabalho; salve-a como “CSV UTF-8”",
      empty: "o arquivo não tem linhas com tecla, símbolo e cor",
      newerTable: "a tabela vem de uma versão mais nova do Playpen",
      unreadable: "não é possível ler o arquivo",
      unwritable: "não é possível gravar o arquivo",
      largePack: "o zip ou a pasta contém mais de 2 GB ou de 2.000 arquivos",
      damagedPack: "o zip está danificado, tem senha ou foi compactado de um jeito que o Playpen não lê",
      notOneTable: "o zip ou a pasta deve conter exatamente uma tabela, salva como CSV ou TSV",
      notTable: "o arquivo não é um zip nem uma tabela salva como CSV ou TSV",
    },
  },
};
