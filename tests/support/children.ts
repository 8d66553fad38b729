/** For `settings.children`. */
export const THREE_CHILDREN = [
  { id: "1", name: "Mia", face: ":bear:", age: "baby" },
  { id: "2", name: "Ben", face: ":fox:", age: "toddler" },
  { id: "3", name: "Ada", face: ":owl:", age: "older", settings: { wordLanguages: ["es", "en"] } },
];
