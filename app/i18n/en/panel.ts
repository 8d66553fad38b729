export const panel = {
  panel: {
    title: "Grown-ups",
    back: "Back to play",
    hide: "Hide",
    quit: "Quit",
    cancel: "Cancel",
    on: "On",
    off: "Off",
    tabs: {
      play: "Play",
      look: "Look",
      sound: "Sound",
      letters: "Language",
      keys: "Family photos",
      children: "Children",
      lock: "Lock",
      about: "About",
    },
    startWith: "Start with",
    homeScreen: "Home screen",
    canSwitch: "The child may switch activities",
    pinned: "This run was started with --activity, so it stays in one activity.",
    timer: "Play timer, in minutes",
    timerHelp: "Play fades into dusk, then a lullaby and a quiet screen.",
    timeLeft: (minutes: number): string => `Time left: ${minutes} min`,
    calm: "Calm mode",
    calmHelp: "Muted colours, soft sounds, and nothing moves.",
    gateQuestion: "Question on the way out",
    gateQuestions: { words: "Digits as words", arithmetic: "Arithmetic" },
    gateHelp: "Choose arithmetic once your child can read.",
    volume: "Volume",
    volumeHelp: "No amount of mashing gets louder than this.",
    mute: "Mute",
    scale: "Notes",
    scales: { piano: "Every note", pentatonic: "Pentatonic" },
    scaleHelp: "Pentatonic notes sound well together in any order.",
    speak: "Say letters and words aloud",
    noVoice:
      "This computer has no voice for the letters’ language. Install one in the system’s speech settings.",
    language: "Language",
    keyTable: "Letters on the keys",
    automatic: "Automatic",
    myKeyboard: "My keyboard",
    letterCase: "Letter case",
    letterCases: { upper: "CAPITALS", lower: "small letters" },
    version: "Version",
    folder: "Settings and progress",
    log: "Log",
    privacy: "Playpen makes no network requests, and never records which keys were pressed.",
    licences: "Licences",
    languageHelp:
      "For the panel and the question on the way out. Each child’s words are in their own settings.",
  },
  fileErrors: {
    full: "the disk is full",
    denied: "Playpen has no permission, or the disk is read-only",
    gone: "the file or its folder is not there",
    folder: "a folder has that name",
    busy: "another program is using it",
    other: "the disk reported a fault",
  },
  notices: {
    badValue: (file: string, name: string): string =>
      `${file}: the value of “${name}” is not valid, so its default is in use.`,
    unknownName: (file: string, name: string): string =>
      `${file}: there is no setting called “${name}”, so it is ignored.`,
    badLine: (file: string, line: string): string =>
      `${file} has a mistake on line ${line}. The rest is in use.`,
    badPart: (file: string, part: string): string =>
      `${file}: “${part}” could not be read, and was left out. The rest is in use.`,
    keptAs: (copy: string): string => `The file as it was is kept as ${copy}.`,
    encoding: (file: string, _detail: string): string =>
      `${file} is not saved as UTF-8, so some of its letters cannot be read. Save it as UTF-8. Changes last until you quit.`,
    damaged: (file: string, keptAs: string): string =>
      `${file} was damaged. It is kept as ${keptAs}, and Playpen started afresh.`,
    newer: (file: string, _version: string): string =>
      `${file} comes from a newer Playpen and is left as it is. Changes last until you quit.`,
    unreadable: (file: string, error: string): string =>
      `${file} cannot be read and is left as it is (${error}). Changes last until you quit.`,
    unwritable: (file: string, error: string): string =>
      `${file} cannot be saved: ${error}. Changes last until you quit.`,
  },
};
