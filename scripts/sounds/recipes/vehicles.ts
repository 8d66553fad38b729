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
      pitchHz: [52, 85, 125, 140, 110],
      rolloff: 0.8,
      jitter: 0.02,
      rasp: 0.35,
      breath: 0.5,
      formants: [
        [[250, 380], 2, 1],
        [[700, 1000], 2, 0.45],
        [[2000], 2, 0.1],
      ],
      loudness: [0.4, 0.9, 1, 0.7, 0.05],
      room: 0.2,
    },
  ],
  // A diesel engine, then the sigh of its brakes.
  truck: [
    {
      syllables: [[0, 1085]],
      pitchHz: [46.5, 69.5, 80.3, 58.2],
      rolloff: 1.1,
      jitter: 0.023,
      rasp: 0.26,
      breath: 0.56,
      formants: [
        [[320], 2, 0.44],
        [[750], 2.5, 1.5],
        [[2410], 1.4, 0.083],
      ],
      loudness: [0.38, 1, 0.45, 0.54, 0.05],
      room: 0.14,
    },
    { syllables: [[850, 310]], formants: [[[3160, 2740], 2.1, 1.4]], loudness: [1, 1, 0.02], gain: 0.56 },
  ],
  // A whistle of three notes, over puffs of steam.
  train: [
    {
      syllables: [
        [0, 240],
        [0, 240, 1.19],
        [0, 240, 1.5],
        [320, 480],
        [320, 480, 1.19],
        [320, 480, 1.5],
      ],
      pitchHz: [428, 440, 440, 432],
      rolloff: 1.6,
      jitter: 0.0042,
      breath: 0.19,
      formants: [
        [[700], 1.5, 1],
        [[1630], 2, 0.4],
      ],
      loudness: [0.38, 1, 0.96, 0.29],
      room: 0.5,
    },
    {
      syllables: [
        [0, 185],
        [200, 185, 0.85, 0.6],
        [400, 185],
        [600, 185, 0.85, 0.6],
        [800, 185],
        [1000, 185, 0.85, 0.6],
        [1200, 185, 1, 0.6],
      ],
      formants: [
        [[350], 1.5, 0.41],
        [[1100], 1.5, 0.6],
        [[3000], 2, 0.25],
      ],
      loudness: [0.6, 1, 0.4, 0.15],
      room: 0.4,
      gain: 0.6,
    },
  ],
  bike: [
    {
      syllables: [
        [0, 575],
        [0, 575, 1.006, 0.5],
        [0, 460, 2.4, 0.35],
        [65, 575, 1, 0.7],
        [125, 575, 1, 0.7],
        [405, 920],
        [405, 920, 1.006, 0.5],
        [405, 575, 2.4, 0.35],
        [465, 920, 1, 0.7],
        [530, 920, 1, 0.7],
      ],
      pitchHz: [2130],
      rolloff: 7.6,
      decayMs: 140,
      room: 0.094,
    },
  ],
  // A low horn, over the water.
  ship: [
    {
      syllables: [[0, 1095]],
      pitchHz: [126, 131, 132, 133, 129],
      rolloff: 0.55,
      jitter: 0.002,
      rasp: 0.03,
      breath: 0.029,
      formants: [
        [[310], 2.5, 1],
        [[710], 3.8, 0.2],
        [[1380], 4.1, 0.17],
      ],
      loudness: [0.24, 1, 0.59, 1, 0.43, 0.03],
      room: 0.7,
    },
    {
      syllables: [[0, 1340]],
      formants: [
        [[480], 0.84, 1],
        [[1780], 1, 0.43],
      ],
      loudness: [0.24, 0.47, 1, 0.55, 0.02],
      gain: 0.27,
    },
  ],
  plane: [
    {
      syllables: [[0, 1420]],
      pitchHz: [122, 110, 106, 92, 86],
      rolloff: 0.7,
      jitter: 0.004,
      rasp: 0.2,
      breath: 0.5,
      formants: [
        [[430, 320], 1.5, 1.2],
        [[1220, 810], 2, 0.55],
      ],
      loudness: [0.21, 0.7, 1, 0.7, 0.05],
      room: 0.4,
    },
    {
      syllables: [[0, 1450]],
      formants: [
        [[750, 470], 1, 1],
        [[2880, 2070], 5, 0.46],
      ],
      loudness: [0.3, 0.75, 1, 0.7, 0.09],
      gain: 0.6,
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
