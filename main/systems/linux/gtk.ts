import koffi from "koffi";
import type { CFunction, Pointer } from "../native";

const gtk = koffi.load("libgtk-3.so.0");
const listWindows: CFunction<[], Pointer | null> = gtk.func("void *gtk_window_list_toplevels()");
const listItem: CFunction<[list: Pointer | null, index: number], Pointer | null> = gtk.func(
  "void *g_list_nth_data(void *, uint)",
);
const freeList: CFunction<[list: Pointer | null]> = gtk.func("void g_list_free(void *)");
const dialogType: CFunction<[], number | bigint> = gtk.func("size_t gtk_dialog_get_type()");
const isOfType: CFunction<[object: Pointer, type: number | bigint], number> = gtk.func(
  "int g_type_check_instance_is_a(void *, size_t)",
);
/** It only queues the request, so no JavaScript runs inside the call. */
const closeWindow: CFunction<[window: Pointer]> = gtk.func("void gtk_window_close(void *)");

/** Playpen's own windows are Chromium's, so the only dialogs of GTK's are the file dialog and its questions. */
export function closeFileDialog(): void {
  const windows = listWindows();
  for (let index = 0, window = listItem(windows, 0); window; window = listItem(windows, ++index))
    if (isOfType(window, dialogType())) closeWindow(window);
  freeList(windows);
}
