import { children } from "./children";
import { keys } from "./keys";
import { letters } from "./letters";
import { lock } from "./lock";
import { paint } from "./paint";
import { panel } from "./panel";
import { puzzle } from "./puzzle";
import { shell } from "./shell";
import { tableProblems } from "./table-problems";
import { tennis } from "./tennis";
import { toy } from "./toy";

export const strings = {
  ...shell,
  ...toy,
  ...lock,
  ...paint,
  ...letters,
  ...puzzle,
  ...tennis,
  ...children,
  ...panel,
  ...keys,
  ...tableProblems,
};
