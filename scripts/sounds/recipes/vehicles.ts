import type { Recipe } from "../synthesiser";

export const VEHICLES = {
  // Two short toots, then the engine pulls away.
  car: [
    {
      syllables: [
        [0, 110],
        [0, 110, 1.26],
        [180, 150],
        [180, 150, 1.26],
      ],
      pitchHz: [392],
      rolloff: 1,
      jitter: 0.003,
      formants: [
        [[900], 2, 1],
        [[2200], 3, 0.4],
      ],
      room: 0.15,
      gain: 0.8,
    },
    {
      syllables: [[330, 1100]],
      pitchHz: [52, 85, 125, 137, 110],
      rolloff: 0.8,
      jitter: 0.013,
      rasp: 0.35,
      breath: 0.5,
      formants: [
        [[250, 380], 2.6, 1],
        [[690, 1000], 2.6, 0.45],
        [[2000], 2.6, 0.1],
      ],
      loudness: [0.4, 0.9, 1, 0.7, 0.05],
      room: 0.2,
    },
  ],
  // A diesel engine, then the sigh of its brakes.
  truck: [
    {
      syllables: [[0, 1440]],
      pitchHz: [37.8, 57, 62, 51.6],
      rolloff: 0.47,
      jitter: 0.039,
      rasp: 0.15,
      breath: 2.3,
      formants: [
        [[240], 1.2, 0.39],
        [[880], 1.5, 0.55],
        [[2160], 1.6, 0.27],
      ],
      loudness: [0.28, 1, 0.62, 0.95, 0.07],
      room: 0.22,
    },
    { syllables: [[860, 440]], formants: [[[4110, 3370], 2.1, 0.47]], loudness: [1, 0.41, 0.01], gain: 0.35 },
  ],
  // A whistle of three notes, over puffs of steam.
  train: [
    {
      syllables: [
        [0, 265],
        [0, 265, 1.19],
        [0, 265, 1.5],
        [315, 535],
        [315, 535, 1.19],
        [315, 535, 1.5],
      ],
      pitchHz: [305, 338, 320, 314],
      rolloff: 1.7,
      jitter: 0.0051,
      breath: 0.47,
      formants: [
        [[790], 1.2, 1.1],
        [[1850], 1, 0.42],
      ],
      loudness: [0.63, 1, 1, 0.52],
      room: 0.31,
    },
    {
      syllables: [
        [0, 185],
        [195, 185, 0.85, 0.6],
        [390, 185],
        [585, 185, 0.85, 0.6],
        [780, 185],
        [975, 185, 0.85, 0.6],
        [1170, 185, 1, 0.6],
      ],
      formants: [
        [[350], 1.9, 1.9],
        [[1110], 4.1, 0.76],
        [[2980], 3.7, 0.33],
      ],
      loudness: [0.5, 1, 0.25, 0.07],
      room: 0.75,
      gain: 0.58,
    },
  ],
  bike: [
    {
      syllables: [
        [0, 570],
        [0, 570, 1.006, 0.5],
        [0, 455, 2.4, 0.35],
        [65, 570, 1, 0.7],
        [130, 570, 1, 0.7],
        [410, 910],
        [410, 910, 1.006, 0.5],
        [410, 570, 2.4, 0.35],
        [475, 910, 1, 0.7],
        [540, 910, 1, 0.7],
      ],
      pitchHz: [2130],
      rolloff: 8.7,
      decayMs: 150,
      room: 0.13,
    },
  ],
  // A low horn, over the water.
  ship: [
    {
      syllables: [[0, 1095]],
      pitchHz: [125, 130, 132, 132, 128],
      rolloff: 0.59,
      jitter: 0.002,
      rasp: 0.03,
      breath: 0.077,
      formants: [
        [[310], 3.2, 1],
        [[680], 3.7, 0.2],
        [[1380], 3.7, 0.17],
      ],
      loudness: [0.26, 0.98, 0.57, 1, 0.43, 0.03],
      room: 0.7,
    },
    {
      syllables: [[0, 1340]],
      formants: [
        [[460], 0.84, 1],
        [[1730], 1, 0.46],
      ],
      loudness: [0.24, 0.47, 1, 0.55, 0.02],
      gain: 0.23,
    },
  ],
  plane: [
    {
      syllables: [[0, 1420]],
      pitchHz: [121, 109, 105, 91.3, 85.3],
      rolloff: 0.68,
      jitter: 0.004,
      rasp: 0.2,
      breath: 0.5,
      formants: [
        [[430, 320], 1.1, 1.2],
        [[1220, 810], 1.3, 0.55],
      ],
      loudness: [0.18, 0.7, 1, 0.7, 0.05],
      room: 0.4,
    },
    {
      syllables: [[0, 1450]],
      formants: [
        [[750, 470], 1.2, 1],
        [[2880, 2070], 7.6, 0.46],
      ],
      loudness: [0.3, 0.75, 1, 0.7, 0.09],
      gain: 0.6,
    },
  ],
  helicopter: [
    {
      syllables: [[0, 1450]],
      pitchHz: [17.4, 17, 17.2],
      rolloff: 0.58,
      jitter: 0.015,
      rasp: 0.11,
      breath: 1.1,
      formants: [
        [[220], 1.4, 0.99],
        [[510], 0.79, 0.17],
        [[1870], 0.71, 0.067],
      ],
      loudness: [0.27, 0.65, 1, 0.56, 0.08],
      room: 0.2,
    },
    {
      syllables: [[0, 1340]],
      formants: [
        [[720], 1.3, 0.52],
        [[3330], 10, 0.32],
      ],
      loudness: [0.49, 0.38, 0.79, 1, 0.07],
      gain: 0.41,
    },
  ],
  tractor: [
    {
      syllables: [[0, 1450]],
      pitchHz: [12.4, 12.5, 14.7, 14.8],
      rolloff: 0.9,
      jitter: 0.0067,
      rasp: 0.21,
      breath: 1.4,
      formants: [
        [[170], 2.2, 1],
        [[560], 2.4, 0.54],
        [[1480], 1.4, 0.15],
      ],
      loudness: [1, 0.74, 0.43, 0.46, 0.49, 0.03],
      room: 0.81,
    },
  ],
  rocket: [
    {
      syllables: [[0, 1400]],
      grainsHz: 900,
      formants: [
        [[220, 380], 1.2, 1],
        [[500, 900, 1800], 2, 0.5],
        [[1800, 4000], 3, 0.12],
      ],
      loudness: [0.35, 0.9, 1, 0.7, 0.35, 0.02],
      room: 0.3,
    },
  ],
} satisfies Record<string, Recipe>;
