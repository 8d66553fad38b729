import type { BroughtFile } from "#app/bridge";
import type { GrownUpServices } from "../services/services";
import { useLifetime } from "../ui/lifetime";
import { usualKeys } from "./page-props";

/**
 * Takes the files that are dropped anywhere on the panel, or pasted. A photo or a sound that is dropped on somebody,
 * or comes while their page is open, is theirs: their element is marked `data-person`.
 */
export function useIncomingFiles({ bridge, state }: GrownUpServices, onArrival: () => void): void {
  async function broughtFile(file: File): Promise<BroughtFile> {
    const path = bridge.pathOf(file);
    return path ? { name: file.name, path } : { name: file.name, bytes: await file.bytes() };
  }

  async function add(data: DataTransfer | null, target?: EventTarget | null): Promise<void> {
    if (!data?.files.length) return;
    const under = target instanceof Element ? target.closest<HTMLElement>("[data-person]") : null;
    const id = (under ?? document.querySelector<HTMLElement>(".person-page"))?.dataset.person;
    onArrival();
    const files = await Promise.all(Array.from(data.files, broughtFile));
    await bridge.addFamilyFiles({ files, id, usual: usualKeys(state.peek()) });
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    void add(event.dataTransfer, event.target);
  }

  useLifetime((signal) => {
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", onDrop, { signal });
    addEventListener("paste", ({ clipboardData }) => void add(clipboardData), { signal });
  }, []);
}
