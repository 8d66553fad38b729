/* Photos that are dropped on the window, or pasted. */
import { isTextField } from "../../ui/dom";
import { useLifetime } from "../../ui/lifetime";
import { usualKeys, type PageProps } from "./page-props";

/** A larger file, such as a film among the photos, is refused without being read. */
const LARGEST_FILE_BYTES = 100_000_000;

/** One photo goes to the person whose id is given, if one is. Any others become new people. */
export function useIncomingPhotos(
  { services: { bridge, state }, complain }: PageProps,
  id: string | undefined,
): void {
  // One at a time, so that a hundred photos are never in memory together.
  async function add(files: readonly File[], isPasted: boolean): Promise<void> {
    complain();
    await bridge.dismissFamilyNews();
    for (const file of files) {
      // A folder cannot be read, and is then told of as a file that is no picture.
      const content =
        file.size > LARGEST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => new ArrayBuffer());
      await bridge.addPhoto({
        bytes: content && new Uint8Array(content),
        file: file.name,
        isPasted,
        id: files.length === 1 ? id : undefined,
        usual: usualKeys(state.peek()),
      });
    }
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    void add([...(event.dataTransfer?.files ?? [])], false);
  }

  function onPaste({ clipboardData, target }: ClipboardEvent): void {
    const files = [...(clipboardData?.files ?? [])];
    if (files.length > 0) void add(files, true);
    else if (!isTextField(target)) complain(state.peek().strings.keys.nothingToPaste);
  }

  useLifetime(
    (signal) => {
      addEventListener("dragover", (event) => event.preventDefault(), { signal });
      addEventListener("drop", onDrop, { signal });
      addEventListener("paste", onPaste, { signal });
    },
    [id],
  );
}
