import { Crop, ImagePlus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pictureNameOf } from "#app/pictures";
import type { Child } from "#app/settings";
import { onEnd, useLifetime } from "../../ui/lifetime";
import type { TabProps } from "../tab-props";
import { Action } from "./action";
import { Framer } from "./framer";
import { Alert, linesOf } from "./news";
import { familyOf } from "./page-props";

/** Gives a child a photo for a face, and lets it be moved and zoomed. */
export function ChildPhotoButton({
  state,
  services: { bridge },
  child,
}: TabProps & { readonly child: Child }): JSX.Element {
  const { strings } = state;
  const { news, progress } = familyOf(state);
  const [isFraming, setIsFraming] = useState(false);
  const hasPhoto = !pictureNameOf(child.face);
  const problems = news?.kind === "badFiles" && news.childId === child.id ? linesOf(news, strings) : [];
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
      {progress !== undefined && <progress aria-label={strings.keys.working} />}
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
