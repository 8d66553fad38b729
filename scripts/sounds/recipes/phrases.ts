import type { BankNote } from "../bank";

/** A few notes played from the sound bank. The tunes are in C major, like the keys' own notes. */
export interface Phrase {
  /** A General MIDI instrument, counted from 0. */
  readonly program: number;
  readonly notes: readonly BankNote[];
  /** Leaves out the start of a recording that swells slowly. */
  readonly skipMs?: number;
}

export const PHRASES = {
  violin: {
    program: 40,
    notes: [
      [67, 0, 300],
      [72, 280, 300],
      [76, 560, 700],
    ],
  },
  guitar: {
    program: 25,
    notes: [
      [48, 0, 1500],
      [52, 40, 1460],
      [55, 80, 1420],
      [60, 120, 1380],
      [64, 160, 1340],
      [55, 600, 900],
      [60, 630, 870],
      [64, 660, 840],
    ],
  },
  piano: {
    program: 0,
    notes: [
      [48, 0, 1400, 70],
      [60, 0, 700],
      [64, 200, 700],
      [67, 400, 700],
      [72, 600, 800],
      [64, 600, 800, 70],
    ],
  },
  trumpet: {
    program: 56,
    notes: [
      [60, 0, 130],
      [64, 170, 130],
      [67, 340, 130],
      [72, 510, 600],
    ],
  },
  drum: {
    program: 117,
    notes: [
      [72, 0, 300],
      [72, 160, 300, 75],
      [64, 320, 300],
      [64, 480, 300, 75],
      [56, 640, 600],
    ],
  },
  bell: {
    program: 14,
    notes: [
      [76, 0, 1500],
      [72, 450, 1050],
    ],
  },
  music: {
    program: 46,
    notes: [
      [60, 0, 1740],
      [64, 130, 1610],
      [67, 260, 1490],
      [72, 380, 1360],
      [76, 510, 1230],
      [79, 640, 1100],
    ],
  },
  // The two notes of a siren, played as a tune on a mouth organ.
  "fire-engine": {
    program: 22,
    notes: [
      [72, 0, 260],
      [67, 290, 260],
      [72, 580, 260],
      [67, 870, 320],
    ],
  },
  twinkle: {
    program: 8,
    notes: [
      [79, 0, 460],
      [84, 100, 460],
      [88, 210, 460],
      [91, 310, 570],
    ],
  },
  bird: {
    program: 123,
    notes: [
      [57, 0, 560],
      [60, 520, 560],
      [55, 1090, 620],
    ],
  },
  sea: { program: 122, notes: [[60, 0, 3000]], skipMs: 1000 },
} satisfies Record<string, Phrase>;
