export const children = {
  children: {
    who: "Who is playing?",
    unnamed: (place: number): string => `Child ${place}`,
    name: "Name",
    face: "Picture",
    faces: { bear: "Bear", fox: "Fox", panda: "Panda", frog: "Frog", lion: "Lion", owl: "Owl" },
    photo: "Photo…",
    add: "Add a child",
    addHelp: "Up to four. Each has their own stars and games, and picks their picture at Home.",
    bestRally: (count: number): string => `Best rally: ${count}`,
    erase: "Erase progress",
    eraseQuestion: (name: string): string => `${name}: erase every star, unfinished puzzle and best rally?`,
    eraseYes: "Erase",
    remove: "Remove",
    removeQuestion: (name: string): string => `${name}: remove this child, and erase their progress?`,
    switches: "Play with switches",
    switchCounts: ["Off", "One switch", "Two switches"],
    switchesHelp:
      "A ring moves over the buttons. One switch chooses. With two, Space moves and Enter chooses.",
    scanTime: "Seconds on each choice",
  },
};
