export interface Level {
  /** A share code. Stars are stored by level number, so levels are only ever appended. */
  readonly code: string;
  readonly par: number;
  /** A level that brings a new idea: a hand points at each press. */
  readonly guided?: true;
}

/** The map shows one street at a time. */
export const LEVELS_PER_STREET = 12;

export const LEVELS: readonly Level[] = [
  // A press puts a light out.
  { code: "C1X1-GN", par: 1, guided: true },
  // It reaches the windows beside it.
  { code: "C3X1-W7", par: 1, guided: true },
  // And those above and below.
  { code: "C3X3-BMR", par: 1, guided: true },
  { code: "C2X2-WB", par: 1 },
  { code: "C3X3-1EW", par: 1 },
  { code: "C4X3-4WG4", par: 1 },
  // Some houses take two presses.
  { code: "C3X3-TPN", par: 2, guided: true },
  { code: "C4X2-VCC", par: 2 },
  { code: "C4X3-QP0X", par: 2 },
  { code: "C4X4-9S9GC", par: 2 },
  { code: "C5X3-JZJ0", par: 2 },
  { code: "C4X4-VDF08", par: 3 },
  // Two presses can share a window, which lights up on the way.
  { code: "C3X3-PGF", par: 2, guided: true },
  { code: "C3X3-E8F", par: 2 },
  { code: "C4X3-2RG6", par: 2 },
  { code: "C4X4-6DS0D", par: 2 },
  // Sometimes a dark window needs pressing.
  { code: "C3X3-RW5", par: 2, guided: true },
  { code: "C4X3-D5GR", par: 2 },
  { code: "C3X3-PMV", par: 2 },
  { code: "C3X3-TYD", par: 3 },
  { code: "C3X3-6E9", par: 3 },
  { code: "C4X3-SQ82", par: 3 },
  { code: "C4X4-S2FGD", par: 3 },
  { code: "C4X4-SHXG8", par: 4 },
  // Diagonal: a press reaches the corners.
  { code: "D3X3-NA5", par: 1, guided: true },
  { code: "D4X3-9806", par: 1 },
  { code: "D4X3-YVRC", par: 2 },
  { code: "D3X3-XY9", par: 2 },
  { code: "D4X4-1BQ0H", par: 2 },
  { code: "D4X3-S30Z", par: 3 },
  { code: "D4X4-6C0GE", par: 3 },
  { code: "D4X4-PKX0M", par: 4 },
  { code: "D5X4-7D9TG", par: 4 },
  { code: "D5X5-6V8H2P", par: 4 },
  { code: "D5X5-WPH00S", par: 5 },
  { code: "D5X5-3WDEE6", par: 6 },
  // Wrap-around: a press at an edge reaches the far side.
  { code: "W4X4-HP002", par: 1, guided: true },
  { code: "W4X4-V040Y", par: 1, guided: true },
  { code: "W5X4-404E4", par: 1 },
  { code: "W4X4-0TB04", par: 2 },
  { code: "W5X4-5K5EB", par: 2 },
  { code: "W5X5-2QVG0Z", par: 2 },
  { code: "W4X4-1YZGD", par: 3 },
  { code: "W5X4-QACKG", par: 3 },
  { code: "W5X5-TA8XHN", par: 4 },
  { code: "W4X4-Q2WGR", par: 5 },
  { code: "W5X5-1DFSX0", par: 5 },
  { code: "W5X5-WRPP74", par: 6 },
  // Shapes: each window shows what it reaches.
  { code: "S3X2-07F0J", par: 1, guided: true },
  { code: "S3X3-13D2T", par: 1 },
  { code: "S3X3-14TTP", par: 2 },
  { code: "S4X3-15DB0T", par: 2 },
  { code: "S3X3-16J4T", par: 3 },
  { code: "S4X3-17YE0T", par: 3 },
  { code: "S4X4-18DPGG7", par: 3 },
  { code: "S4X4-19D92G1", par: 4 },
  { code: "S4X4-1ASBCGG", par: 5 },
  { code: "S5X4-1BBAAKG", par: 5 },
  { code: "S5X5-1C210KYJ", par: 6 },
  { code: "S5X5-1D8CDKYD", par: 7 },
  // The classic rule again, up to the hardest 5x5 that there is, and beyond.
  { code: "C4X4-XBK0R", par: 5 },
  { code: "C5X5-263MX1", par: 5 },
  { code: "C4X4-G4JGS", par: 7 },
  { code: "C5X5-DVWHA0", par: 7 },
  { code: "C5X5-038AT6", par: 9 },
  { code: "C5X5-WHZ0V2", par: 11 },
  { code: "C5X5-WPEDAY", par: 13 },
  { code: "C5X5-D20K7C", par: 15 },
  { code: "C6X6-MSBNC4J0T", par: 12 },
  { code: "C6X6-89J8Z80GV", par: 16 },
  { code: "C7X7-WBY862M9YPK", par: 18 },
  { code: "C8X8-KERG6TW80MS089", par: 24 },
];
