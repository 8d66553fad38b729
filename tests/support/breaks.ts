/*
 * `Breaks<Old, Now>` names every way in which a program written against `Old` would stop compiling with `Now`, and
 * is `never` if there is none. Plain assignability is too strict for that: a list of choices may gain members, and
 * an object that Playpen hands out may gain fields.
 */

/** Whether the program gets such a value from Playpen, or gives one to it. */
type Flow = "gets" | "gives";
type Reversed<Way extends Flow> = Way extends "gets" ? "gives" : "gets";

interface Place {
  readonly path: string;
  readonly flow: Flow;
  /** The old types that only Playpen makes, which a program passes on but does not build. */
  readonly handedOut: unknown[];
}
type Inside<At extends Place, Step extends string, Way extends Flow = At["flow"]> = {
  path: `${At["path"]}${Step}`;
  flow: Way;
  handedOut: At["handedOut"];
};

type IsSame<One, Other> =
  (<T>() => T extends One ? 1 : 2) extends <T>() => T extends Other ? 1 : 2 ? true : false;
type IsAmong<Type, List extends unknown[]> = true extends {
  [At in keyof List]: IsSame<Type, List[At]>;
}[number]
  ? true
  : false;
type RequiredKeys<Type> = keyof { [Key in keyof Type as {} extends Pick<Type, Key> ? never : Key]: Key };
type KindOf<Type> = Type extends string
  ? "string"
  : Type extends number
    ? "number"
    : Type extends boolean
      ? "boolean"
      : Type extends object
        ? "object"
        : Type extends null
          ? "null"
          : "undefined";

type ParameterBreaks<Old extends unknown[], Now extends unknown[], At extends Place> =
  | ({ [Index in keyof Old]: never } extends [...Now, ...unknown[]]
      ? never
      : `${At["path"]} needs more arguments`)
  | {
      [Index in keyof Old & `${number}`]: Index extends keyof Now
        ? BreaksAt<Old[Index], Now[Index], Inside<At, `(${Index})`, Reversed<At["flow"]>>>
        : number extends Now["length"]
          ? never
          : `${At["path"]} lost argument ${Index}`;
    }[keyof Old & `${number}`];

type FieldBreaks<Old, Now, At extends Place> =
  | {
      [Key in keyof Old & string]-?: Key extends keyof Now
        ? BreaksAt<Old[Key], Now[Key], Inside<At, `.${Key}`>>
        : `${At["path"]}.${Key} is gone`;
    }[keyof Old & string]
  | (At["flow"] extends "gives"
      ? `${At["path"]}.${Exclude<RequiredKeys<Now>, RequiredKeys<Old>> & string} is now required`
      : never);

/** For one member of the old union and one of the new. */
type ShapeBreaks<Old, Now, At extends Place> = [Old, Now] extends [
  (...args: infer OldArgs) => infer OldResult,
  (...args: infer NowArgs) => infer NowResult,
]
  ? ParameterBreaks<OldArgs, NowArgs, At> | ResultBreaks<OldResult, NowResult, At>
  : [Old, Now] extends [
        new (...args: infer OldArgs) => infer OldMade,
        new (...args: infer NowArgs) => infer NowMade,
      ]
    ? | ParameterBreaks<OldArgs, NowArgs, At>
      | ResultBreaks<OldMade, NowMade, At>
      | FieldBreaks<Omit<Old, "prototype">, Now, At>
    : [Old, Now] extends [Promise<infer OldValue>, Promise<infer NowValue>]
      ? BreaksAt<OldValue, NowValue, At>
      : [Old, Now] extends [
            ReadonlyMap<infer OldKey, infer OldValue>,
            ReadonlyMap<infer NowKey, infer NowValue>,
          ]
        ? BreaksAt<OldKey, NowKey, At> | BreaksAt<OldValue, NowValue, Inside<At, "[]">>
        : Old extends readonly (infer OldItem)[]
          ? Now extends readonly (infer NowItem)[]
            ? BreaksAt<OldItem, NowItem, Inside<At, "[]">>
            : `${At["path"]} has another type`
          : Old extends object
            ? Now extends object
              ? FieldBreaks<Old, Now, At>
              : `${At["path"]} has another type`
            : Old extends Now
              ? never
              : `${At["path"]} has another type`;

type ResultBreaks<Old, Now, At extends Place> =
  IsSame<Old, void> extends true ? never : BreaksAt<Old, Now, Inside<At, "()">>;

/** An old member of a union is kept if any new member keeps it. */
type MemberBreaks<Old, Now, At extends Place> = Old extends unknown
  ? true extends (Now extends unknown ? ([ShapeBreaks<Old, Now, At>] extends [never] ? true : false) : never)
    ? never
    : ShapeBreaks<Old, LikeliestFor<Old, Now>, At>
  : never;
type LikeliestFor<Old, Now> = Old extends object
  ? [Extract<Now, object>] extends [never]
    ? Now
    : Extract<Now, object>
  : Now;

type BreaksAt<Old, Now, At extends Place> =
  IsSame<Old, Now> extends true
    ? never
    : [At["flow"], IsAmong<Old, At["handedOut"]>] extends ["gives", true]
      ? never
      : [At["flow"], Old] extends ["gives", Now]
        ? never
        : | MemberBreaks<Old, Now, At>
          | (At["flow"] extends "gets"
              ? `${At["path"]} may now be ${Exclude<KindOf<Now>, KindOf<Old>>}`
              : never);

export type Breaks<
  Old,
  Now,
  Name extends string,
  Way extends Flow = "gets",
  HandedOut extends unknown[] = [],
> = BreaksAt<Old, Now, { path: Name; flow: Way; handedOut: HandedOut }>;
