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
  /** With `undefined`, none is chosen. */
  readonly value: Value | undefined;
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

interface SwitchProps {
  readonly label: string;
  readonly value: boolean;
  /** It keeps the focus, and cannot be flipped. */
  readonly isFixed?: boolean;
  readonly onChange: (value: boolean) => void;
}

/** Put it inside a `<label>`, so that a click on its words flips it too. */
export function Switch({ label, value, isFixed, onChange }: SwitchProps): JSX.Element {
  return (
    <input
      type="checkbox"
      role="switch"
      class="switch"
      aria-label={label}
      aria-disabled={isFixed || undefined}
      checked={value}
      onClick={(event) => isFixed && event.preventDefault()}
      onChange={() => isFixed || onChange(!value)}
    />
  );
}

export function Toggle({ help, ...props }: Labelled & SwitchProps): JSX.Element {
  return (
    <label class="field toggle">
      <span>
        <strong>{props.label}</strong>
        {help && <span class="help">{help}</span>}
      </span>
      <Switch {...props} />
    </label>
  );
}
