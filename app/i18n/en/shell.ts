export const shell = {
  screens: {
    home: "Home",
    toy: "Key toy",
    paint: "Paint",
    letters: "Letters",
    "lights-out": "Make It Dark",
    tennis: "Tennis",
  },
  wayOut: {
    printed:
      "To get out of Playpen, hold Alt+F4 or Ctrl+Alt+P for 2 seconds, or the padlock for 3, then type the digits that it asks for.",
    printedOnMac:
      "To get out of Playpen, hold Control+Option+P or fn+Option+F4 for 2 seconds, or the padlock for 3, then type the digits that it asks for.",
    hold: "Grown-ups: hold",
    or: "or",
    /** As printed on this language's keyboards. */
    control: "Ctrl",
    forTwoSeconds: "for 2 seconds",
    padlock: "Grown-ups: hold for 3 seconds",
    house: "Home: hold this, or Esc and Backspace, for 2 seconds",
  },
  gate: {
    title: "For grown-ups",
    words: "Type or tap these digits",
    arithmetic: "Type or tap the answer",
    digits: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
    answered: (count: number, total = 3): string => `${count} of ${total} digits entered`,
    cancel: "A wrong digit goes back to play",
  },
  welcome: {
    title: "Welcome to Playpen",
    lead: "It locks the keyboard, so your child can hit anything and harm nothing.",
    players: { baby: "A baby", toddler: "A toddler", older: "An older child" },
    plays: {
      baby: "Straight to the key toy",
      toddler: "From about 2½: Paint, Letters and tennis too",
      older: "From about 5: everything, with the puzzle",
    },
    practise: "Practise the way out",
    holdKeys: "Hold these keys now, for 2 seconds:",
    answer: "Then type the digits that it asks for.",
    holdPadlock: "Or hold the padlock in the corner for 3 seconds.",
    done: "Well done: that is the way out",
    handOver: "Hand over",
    doneLead: "From now on, the way out opens the grown-ups’ panel, with the settings and Quit.",
    start: "Lock and play",
    details: "What is locked",
  },
  failing: { message: "Playpen keeps failing.", retry: "Try again" },
  goodnight: "Good night",
  rest: "Time for a rest",
};
