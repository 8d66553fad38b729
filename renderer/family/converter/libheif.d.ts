/** The part of libheif that we use. The package has no types for this build. */
declare module "libheif-js/libheif-wasm/libheif-bundle.mjs" {
  export interface Plane {
    readonly width: number;
    readonly height: number;
    /** The bytes from one row to the next. */
    readonly stride: number;
    /** A view of libheif's own memory. */
    readonly data: Uint8Array;
  }

  export interface Libheif {
    readonly HeifDecoder: new () => {
      readonly decoder: unknown;
      decode(file: Uint8Array): { readonly handle: unknown; free(): void }[];
    };
    readonly heif_colorspace: { readonly heif_colorspace_RGB: unknown };
    readonly heif_chroma: {
      readonly heif_chroma_interleaved_RGB: unknown;
      readonly heif_chroma_interleaved_RGBA: unknown;
    };
    heif_image_handle_is_primary_image(handle: unknown): number;
    heif_image_handle_has_alpha_channel(handle: unknown): number;
    heif_js_decode_image2(
      handle: unknown,
      colorspace: unknown,
      chroma: unknown,
    ): Promise<{ readonly image?: unknown; readonly channels?: readonly Plane[] }>;
    heif_image_release(image: unknown): void;
    heif_context_free(context: unknown): void;
  }

  // oxlint-disable-next-line import/no-default-export
  export default function load(): Libheif | Promise<Libheif>;
}
