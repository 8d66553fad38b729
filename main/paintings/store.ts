import type { Notice } from "#app/bridge";

export class PaintingStore {
  readonly notices: readonly Notice[] = [];
  readonly folder: string;
  constructor(folder: string) {
    this.folder = folder;
  }
  erase(_childId: string): void {}
  async flush(): Promise<void> {}
}
