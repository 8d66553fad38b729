/** Every duration in the toy, in one table, because they depend on each other. */
export const TIMINGS = {
  /** The card changes at most this often: four changes, which are two flashes, in any second. */
  cardGapMs: 270,
  calmCardGapMs: 700,
  /** A key belongs to a palm if another, which is still down, went down this shortly before it. */
  palmMs: 70,
  /** The longest that one palm lasts, so that a hand that rolls along the keys gets several cards. */
  longestPalmMs: 160,
  /** The same, on a page so busy that it has drawn hardly a frame meanwhile. */
  longestLatePalmMs: 400,
  /** A key that stays down this long is held. */
  holdMs: 320,
  /** A held key then lets go by itself, so that a book on the keyboard comes to rest. */
  longestHoldMs: 3000,
  /** A picture waits this long where its key lies before it goes home. */
  lingerMs: 520,
  /** Pressing the same key again within this long adds to its lineup. */
  lineupMs: 1400,
  /** Nothing takes a picture's place sooner, however many keys come. */
  shortestStayMs: 380,
  /** A press is dropped if the flash budget has refused its picture for this long, unless it is the latest press. */
  patienceMs: 100,
  longestPatienceMs: 1000,

  popMs: 200,
  fadeMs: 160,
  calmFadeMs: 600,
  jumpMs: 520,
  crouchMs: 300,
  wriggleMs: 600,
  sprayMs: 620,
  /** A journey takes longer the further it goes. The longest hold and the longest journey end within five seconds. */
  journeyMs: { least: 800, most: 1750 },
  paradeMs: 3500,
  /** A parade may wait this long for room in the flash budget. */
  latestParadeMs: 1200,
  eatMs: 1000,
  /** Food that comes to rest later than this after the last press is not eaten, since the meal would end too late. */
  latestMealMs: 1450,
  driveMs: 3600,
  fallMs: 380,
  /** A finger that stays this long on a picture picks it up. A small child's tap is slow. */
  pickUpMs: 500,
  /** A carried picture catches up with the finger in this long. */
  dangleMs: 70,
  /** A finger that keeps still this long lets go by itself, so that the toy comes to rest. */
  longestCarryMs: 1900,
  effectMs: { shine: 1300, ripple: 1300, splash: 650, shower: 2200, hearts: 1100 },

  ribbonMs: 1300,
  /** After a longer pause a hand starts a new ribbon. */
  ribbonBreakMs: 250,
  bubbleMs: 1600,
  dotMs: 450,

  /** Notes that come faster than this are a buzz, and are skipped. A palm's chord is not limited. */
  noteGapMs: 22,
  harpGapMs: 70,
  /** A voice has this long before the next cuts in. */
  voiceGapMs: 600,
  sameVoiceGapMs: 850,
  /** The word is said once the hands have paused for this long. */
  pauseMs: 450,
} as const;
