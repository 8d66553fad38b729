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
      syllables: [[0, 1145]],
      pitchHz: [44.8, 64.6, 74.9, 56.1],
      rolloff: 1.1,
      jitter: 0.012,
      rasp: 0.13,
      breath: 0.56,
      formants: [
        [[320], 4.8, 0.33],
        [[740], 5.9, 1.5],
        [[2300], 2.7, 0.083],
      ],
      loudness: [0.47, 1, 0.52, 0.55, 0.05],
      room: 0.14,
    },
    { syllables: [[850, 310]], formants: [[[3670, 2920], 1.9, 1.3]], loudness: [1, 0.81, 0.02], gain: 0.61 },
  ],
  // A whistle of three notes, over puffs of steam.
  train: [
    {
      syllables: [
        [0, 230],
        [0, 230, 1.19],
        [0, 230, 1.5],
        [305, 460],
        [305, 460, 1.19],
        [305, 460, 1.5],
      ],
      pitchHz: [428, 440, 440, 432],
      rolloff: 1.6,
      jitter: 0.0042,
      breath: 0.086,
      formants: [
        [[700], 1.5, 1],
        [[1540], 2, 0.4],
      ],
      loudness: [0.38, 1, 0.96, 0.32],
      room: 0.5,
    },
    {
      syllables: [
        [0, 175],
        [190, 175, 0.85, 0.6],
        [385, 175],
        [575, 175, 0.85, 0.6],
        [765, 175],
        [955, 175, 0.85, 0.6],
        [1150, 175, 1, 0.6],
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
        [[1220, 810], 2, 0.55],
      ],
      loudness: [0.21, 0.7, 1, 0.7, 0.05],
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
