import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  readonly label: string;
  readonly help?: string | false;
}

export function Field({
  label,
  help,
  role = "group",
  children,
}: Labelled & { readonly role?: "group" | "radiogroup"; readonly children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class="field" role={role} aria-labelledby={id}>
      <div>
        <h2 id={id}>{label}</h2>
        {help && <p class="help">{help}</p>}
      </div>
      <div class="buttons">{children}</div>
    </div>
  );
}

interface ChoiceProps<Value> extends Labelled {
  readonly options: readonly Value[];
  readonly nameOf: (value: Value) => string;
  /** A picture of what the option does. */
  readonly sampleOf?: (value: Value) => JSX.Element;
  readonly children?: ComponentChildren;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons, since a drop-down is a window of its own, which cannot get the pointer under the lock. */
export function Choice<Value>({
  options,
  nameOf,
  sampleOf,
  children,
  value,
  onChange,
  ...labelled
}: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <Field {...labelled} role="radiogroup">
      {options.map((option) => (
        <label class="chip" key={String(option)}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {sampleOf && (
            <span class="sample" aria-hidden="true">
              {sampleOf(option)}
            </span>
          )}
          {nameOf(option)}
        </label>
      ))}
      {children}
    </Field>
  );
}

export function Toggle({
  children,
  value,
  onChange,
  ...labelled
}: Labelled & {
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Field {...labelled}>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        aria-label={labelled.label}
        checked={value}
        onChange={() => onChange(!value)}
      />
      {children}
    </Field>
  );
}
