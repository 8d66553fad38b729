import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../ui/fields";
import type { TabProps } from "../services/tab-props";

export function AboutTab({
  state: {
    about,
    strings: { panel },
  },
  services: { bridge },
}: TabProps): JSX.Element {
  const [licences, setLicences] = useState<string>();
  return (
    <>
      <Field label={panel.version} help={panel.privacy}>
        Playpen {about.version}
      </Field>
      <Field label={panel.folder}>
        <code dir="ltr">{about.folder}</code>
      </Field>
      <Field label={panel.log}>
        <code dir="ltr">{about.logFile}</code>
      </Field>
      <details onToggle={() => void bridge.readLicences().then(setLicences)}>
        <summary>{panel.licences}</summary>
        <pre lang="en" dir="ltr">
          {licences}
        </pre>
      </details>
    </>
  );
}
