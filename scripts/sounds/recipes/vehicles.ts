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
      syllables: [[0, 1300]],
      pitchHz: [42, 62, 70, 55],
      rolloff: 0.6,
      jitter: 0.02,
      rasp: 0.4,
      breath: 0.8,
      formants: [
        [[240], 2, 1],
        [[700], 2, 0.5],
        [[1800], 1.5, 0.25],
      ],
      loudness: [0.5, 1, 1, 0.7, 0.05],
      room: 0.3,
    },
    { syllables: [[950, 450]], formants: [[[3800, 3300], 1.5, 1]], loudness: [1, 0.6, 0.02], gain: 0.45 },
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
      pitchHz: [415, 440, 440, 432],
      rolloff: 1.6,
      jitter: 0.004,
      breath: 0.3,
      formants: [
        [[700], 1.5, 1],
        [[1800], 2, 0.4],
      ],
      loudness: [0.4, 1, 1, 0.3],
      room: 0.5,
    },
    {
      syllables: [
        [0, 190],
        [200, 190, 0.85, 0.6],
        [400, 190],
        [600, 190, 0.85, 0.6],
        [800, 190],
        [1000, 190, 0.85, 0.6],
        [1200, 190, 1, 0.6],
      ],
      formants: [
        [[350], 1.5, 1],
        [[1100], 1.5, 0.6],
        [[3000], 2, 0.25],
      ],
      loudness: [0.7, 1, 0.4, 0.15],
      room: 0.4,
      gain: 0.6,
    },
  ],
  bike: [
    {
      syllables: [
        [0, 500],
        [0, 500, 1.006, 0.5],
        [0, 400, 2.4, 0.35],
        [70, 500, 1, 0.7],
        [140, 500, 1, 0.7],
        [450, 800],
        [450, 800, 1.006, 0.5],
        [450, 500, 2.4, 0.35],
        [520, 800, 1, 0.7],
        [590, 800, 1, 0.7],
      ],
      pitchHz: [2100],
      rolloff: 5,
      decayMs: 150,
      room: 0.15,
    },
  ],
  // A low horn, over the water.
  ship: [
    {
      syllables: [[0, 1100]],
      pitchHz: [126, 131, 131, 131, 129],
      rolloff: 0.7,
      jitter: 0.002,
      rasp: 0.03,
      breath: 0.1,
      formants: [
        [[320], 2.5, 1],
        [[720], 3, 0.6],
        [[1400], 3, 0.15],
      ],
      loudness: [0.4, 1, 1, 1, 0.8, 0.05],
      room: 0.7,
    },
    {
      syllables: [[0, 1450]],
      formants: [
        [[500], 1, 1],
        [[1800], 1, 0.4],
      ],
      loudness: [0.4, 0.8, 1, 0.9, 0.05],
      gain: 0.2,
    },
  ],
  plane: [
    {
      syllables: [[0, 1450]],
      pitchHz: [108, 110, 106, 92, 86],
      rolloff: 0.7,
      jitter: 0.004,
      rasp: 0.15,
      breath: 0.5,
      formants: [
        [[420, 320], 1.5, 1],
        [[1200, 800], 2, 0.5],
      ],
      loudness: [0.3, 0.7, 1, 0.7, 0.05],
      room: 0.4,
    },
    {
      syllables: [[0, 1450]],
      formants: [
        [[800, 500], 1, 1],
        [[3200, 2300], 5, 0.3],
      ],
      loudness: [0.3, 0.7, 1, 0.7, 0.05],
      gain: 0.6,
    },
  ],
  tractor: [
    {
      syllables: [[0, 1400]],
      pitchHz: [11, 12.5, 13, 12.5],
      rolloff: 0.5,
      jitter: 0.02,
      rasp: 0.25,
      breath: 2,
      formants: [
        [[240], 4, 1],
        [[600], 3, 0.55],
        [[1600], 2, 0.2],
      ],
      loudness: [0.8, 1, 1, 1, 0.9, 0.05],
      room: 0.4,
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
