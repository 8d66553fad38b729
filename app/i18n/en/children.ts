export const children = {
  children: {
    who: "Who is playing?",
    unnamed: (place: number): string => `Child ${place}`,
    name: "Name",
    face: "Picture",
    faces: { bear: "Bear", fox: "Fox", panda: "Panda", frog: "Frog", lion: "Lion", owl: "Owl" },
    photo: "Photo…",
    add: "Add a child",
    erase: "Erase progress",
    eraseQuestion: (name: string): string =>
      `${name}: erase the stars, the unfinished games and the letters found? Paintings are kept.`,
    eraseYes: "Erase",
    remove: "Remove",
    removeQuestion: (name: string): string =>
      `${name}: remove this child, with their progress and paintings? You can bring them back for 30 days.`,
    switches: "For a child who uses accessibility switches",
    switchCounts: ["Off", "One switch", "Two switches"],
    switchesHelp:
      "A ring moves over the buttons. One switch chooses. With two, Space moves and Enter chooses.",
    scanTime: "Seconds on each choice",
    age: "Age",
    ageHelp: "It fills in what they play and hear. You can change any of it.",
    handOver: "Hand over",
    settings: "Settings",
    playing: "Playing now",
    all: "All children",
    sections: { who: "Name and age", words: "Words", switches: "Accessibility" },
    wordLanguages: "Language of the words",
    ignoreRepeats: "Seconds to ignore a second press",
    clickIsSwitch: "A click or touch anywhere is the switch",
    wordLanguagesHelp:
      "Choose one or two. The first gives the letters, and the second adds its word to each picture.",
  },
};
