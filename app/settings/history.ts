/*
 * Undo and Redo. A history holds changes rather than states, so that one step can be taken out of the middle: an
 * import goes on adding photos while the parent types their names, and is still one step.
 */

/** What Undo says that it would undo. `who` is the name of a person or a child. */
export interface StepName {
  readonly what:
    | "volume"
    | "settings"
    | "name"
    | "picture"
    | "sound"
    | "key"
    | "photos"
    | "file"
    | "add"
    | "remove"
    | "removeAll"
    | "bringBack";
  readonly who?: string | undefined;
}

export interface Change<State> {
  readonly name: StepName;
  /** Pure, since it is applied again whenever an earlier change is taken out. */
  readonly apply: (state: State) => State;
  /** Changes in a row with the same subject, such as the letters of one name, are one step. */
  readonly subject?: string | undefined;
  /** All the changes of one job are one step, whatever comes between them. */
  readonly job?: string | undefined;
}

interface Applied<State> extends Change<State> {
  /** Steps are numbered in the order in which they began. */
  readonly step: number;
  readonly after: State;
}

export interface History<State> {
  readonly start: State;
  readonly done: readonly Applied<State>[];
  /** The changes of each undone step, the latest last. */
  readonly undone: readonly (readonly Applied<State>[])[];
}

export function startHistory<State>(start: State): History<State> {
  return { start, done: [], undone: [] };
}

export function presentOf<State>({ start, done }: History<State>): State {
  return done.at(-1)?.after ?? start;
}

const lastStepOf = <State>({ done }: History<State>): number =>
  done.reduce((last, { step }) => Math.max(last, step), 0);

function append<State>(
  history: History<State>,
  changes: readonly Omit<Applied<State>, "after">[],
): History<State> {
  return changes.reduce(
    (now, change) => ({ ...now, done: [...now.done, { ...change, after: change.apply(presentOf(now)) }] }),
    history,
  );
}

function without<State>(
  history: History<State>,
  isTakenOut: (change: Applied<State>) => boolean,
): History<State> {
  const first = history.done.findIndex(isTakenOut);
  if (first < 0) return history;
  const later = history.done.slice(first).filter((change) => !isTakenOut(change));
  return append({ ...history, done: history.done.slice(0, first) }, later);
}

/** The changes that Undo would take back. */
export function latestStep<State>(history: History<State>): readonly Change<State>[] {
  const last = lastStepOf(history);
  return history.done.filter(({ step }) => step === last);
}

export function record<State>(history: History<State>, change: Change<State>): History<State> {
  const last = lastStepOf(history);
  const ofSameJob = change.job === undefined ? undefined : history.done.find(({ job }) => job === change.job);
  if (ofSameJob) return append(history, [{ ...change, step: ofSameJob.step }]);
  const isSameSubject = change.subject !== undefined && latestStep(history)[0]?.subject === change.subject;
  return append({ ...history, undone: [] }, [{ ...change, step: isSameSubject ? last : last + 1 }]);
}

export function undo<State>(history: History<State>): History<State> {
  const last = lastStepOf(history);
  const changes = history.done.filter(({ step }) => step === last);
  if (changes.length === 0) return history;
  return { ...without(history, ({ step }) => step === last), undone: [...history.undone, changes] };
}

export function redo<State>(history: History<State>): History<State> {
  const step = lastStepOf(history) + 1;
  const changes = (history.undone.at(-1) ?? []).map((change) => ({ ...change, step }));
  return append({ ...history, undone: history.undone.slice(0, -1) }, changes);
}

/** Goes back to an `earlier` history, but keeps what jobs have done since. This is how a slap is taken back. */
export function rewind<State>(history: History<State>, earlier: History<State>): History<State> {
  const known = new Set([...earlier.done, ...earlier.undone.flat()].map(({ apply }) => apply));
  return history.done
    .filter(({ job, apply }) => job !== undefined && !known.has(apply))
    .reduce(record, earlier);
}
