import { Crop, ImagePlus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pictureNameOf } from "#app/keys";
import type { Child } from "#app/settings";
import { onEnd, useLifetime } from "../ui/lifetime";
import type { TabProps } from "../services/tab-props";
import { Action } from "../ui/action";
import { Framer } from "./framer";
import { Alert, linesOf } from "./news";

/** Gives a child a photo for a face, and lets it be moved and zoomed. */
export function ChildPhotoButton({
  state,
  services: { bridge },
  child,
}: TabProps & { readonly child: Child }): JSX.Element {
  const { strings } = state;
  const { news } = state.family;
  const [isFraming, setIsFraming] = useState(false);
  const hasPhoto = !pictureNameOf(child.face);
  const problems = news.flatMap((each) =>
    each.kind === "badFiles" && each.childId === child.id ? linesOf(each, strings) : [],
  );
  useLifetime(
    (lifetime) => {
      if (problems.length > 0) onEnd(lifetime, () => void bridge.dismissFamilyNews());
    },
    [problems.length > 0],
  );
  return (
    <>
      <Action
        icon={ImagePlus}
        label={strings.children.photo}
        isExit
        onPress={() => bridge.chooseChildPhoto(child.id)}
      />
      {hasPhoto && (
        <Action
          icon={Crop}
          label={strings.keys.zoom}
          isMain={isFraming}
          onPress={() => setIsFraming(!isFraming)}
        />
      )}
      {hasPhoto && isFraming && (
        <div class="child-framer" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
          <Framer
            key={child.face}
            strings={strings}
            file={child.face}
            framing={child.framing}
            onFrame={(framing) => void bridge.updateChild({ id: child.id, framing })}
          />
          <p class="help">{strings.keys.frameHelp}</p>
        </div>
      )}
      <Alert lines={problems} />
    </>
  );
}
