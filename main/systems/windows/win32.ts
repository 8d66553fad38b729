import { promisify } from "node:util";
import koffi from "koffi";
import type { CFunction, Pointer } from "../native";

export const WH_KEYBOARD_LL = 13;
export const HC_ACTION = 0;
export const WM_TIMER = 0x0113;
export const LLKHF_EXTENDED = 0x01;
export const LLKHF_INJECTED = 0x10;
export const LLKHF_UP = 0x80;
export const EVENT_SYSTEM_DESKTOPSWITCH = 0x20;
const KEY_IS_DOWN = 0x8000;

/** In `KBDLLHOOKSTRUCT`. */
export const HOOK_VK_OFFSET = 0;
export const HOOK_SCAN_OFFSET = 4;
export const HOOK_FLAGS_OFFSET = 8;
export const HOOK_EXTRA_INFO_OFFSET = 16;

export const RECT_BYTES = 16;

/** `MSG` begins with a window handle, then the message's number. */
export const MSG_BYTES = 48;
export const MSG_NUMBER_OFFSET = koffi.sizeof("void *");

export const HOOK_PROCEDURE = koffi.pointer(
  koffi.proto("intptr_t __stdcall HookProcedure(int, uintptr_t, void *)"),
);
export const WIN_EVENT_PROCEDURE = koffi.pointer(
  koffi.proto(
    "void __stdcall WinEventProcedure(void *, uint32_t, void *, int32_t, int32_t, uint32_t, uint32_t)",
  ),
);

const user32 = koffi.load("user32.dll");
const kernel32 = koffi.load("kernel32.dll");
const advapi32 = koffi.load("advapi32.dll");

export const GetModuleHandleW: CFunction<[name: null], Pointer> = kernel32.func(
  "void * __stdcall GetModuleHandleW(void *)",
);
export const GetLastError: CFunction<[], number> = kernel32.func("uint32_t __stdcall GetLastError()");
export const SetWindowsHookExW: CFunction<
  [kind: number, procedure: Pointer, module: Pointer, thread: 0],
  Pointer | null
> = user32.func("void * __stdcall SetWindowsHookExW(int, void *, void *, uint32_t)");
export const UnhookWindowsHookEx: CFunction<[hook: Pointer]> = user32.func(
  "int __stdcall UnhookWindowsHookEx(void *)",
);
export const CallNextHookEx: CFunction<[hook: null, code: number, message: number, event: Pointer], number> =
  user32.func("intptr_t __stdcall CallNextHookEx(void *, int, uintptr_t, void *)");
export const GetMessageW: CFunction<[message: Buffer, window: null, min: 0, max: 0], number> = user32.func(
  "int __stdcall GetMessageW(void *, void *, uint32_t, uint32_t)",
);
export const SetTimer: CFunction<[window: null, id: 0, intervalMs: number, procedure: null]> = user32.func(
  "uintptr_t __stdcall SetTimer(void *, uintptr_t, uint32_t, void *)",
);
const GetAsyncKeyState: CFunction<[vk: number], number> = user32.func(
  "int16_t __stdcall GetAsyncKeyState(int)",
);
export const SetWinEventHook: CFunction<
  [first: number, last: number, module: null, procedure: Pointer, process: 0, thread: 0, flags: 0],
  Pointer | null
> = user32.func(
  "void * __stdcall SetWinEventHook(uint32_t, uint32_t, void *, void *, uint32_t, uint32_t, uint32_t)",
);
export const GetForegroundWindow: CFunction<[], Pointer | null> = user32.func(
  "void * __stdcall GetForegroundWindow()",
);
/** For a call that sends the window messages. On its own thread, Electron would run JavaScript inside the native call. */
function onAnotherThread<Arguments extends unknown[]>(
  prototype: string,
): CFunction<Arguments, Promise<unknown>> {
  return promisify(user32.func(prototype).async) as CFunction<Arguments, Promise<unknown>>;
}
export const setForegroundWindow = onAnotherThread<[window: Pointer]>(
  "int __stdcall SetForegroundWindow(void *)",
);
export const setWindowPos = onAnotherThread<
  [window: Pointer, behind: Pointer, x: 0, y: 0, width: 0, height: 0, flags: number]
>("int __stdcall SetWindowPos(void *, void *, int, int, int, int, uint32_t)");
export const IsIconic: CFunction<[window: Pointer], number> = user32.func("int __stdcall IsIconic(void *)");
export const SendInput: CFunction<[count: number, inputs: Buffer, inputBytes: number], number> = user32.func(
  "uint32_t __stdcall SendInput(uint32_t, void *, int)",
);
export const GetWindowThreadProcessId: CFunction<[window: Pointer, process: [number]], number> = user32.func(
  "uint32_t __stdcall GetWindowThreadProcessId(void *, _Out_ uint32_t *)",
);
export const GetWindowRect: CFunction<[window: Pointer, rectangle: Buffer], number> = user32.func(
  "int __stdcall GetWindowRect(void *, void *)",
);
export const ClipCursor: CFunction<[rectangle: Buffer | null], number> = user32.func(
  "int __stdcall ClipCursor(void *)",
);
export const OpenProcess: CFunction<[access: number, inherit: 0, process: number], Pointer | null> =
  kernel32.func("void * __stdcall OpenProcess(uint32_t, int, uint32_t)");
export const CloseHandle: CFunction<[handle: Pointer]> = kernel32.func("int __stdcall CloseHandle(void *)");
export const OpenProcessToken: CFunction<
  [process: Pointer, access: number, token: [Pointer | null]],
  number
> = advapi32.func("int __stdcall OpenProcessToken(void *, uint32_t, _Out_ void **)");
export const GetTokenInformation: CFunction<
  [token: Pointer, kind: number, information: Pointer, bytes: number, usedBytes: [number]],
  number
> = advapi32.func("int __stdcall GetTokenInformation(void *, int, void *, uint32_t, _Out_ uint32_t *)");
export const GetSidSubAuthority: CFunction<[sid: Pointer, index: 0], Pointer> = advapi32.func(
  "void * __stdcall GetSidSubAuthority(void *, uint32_t)",
);
const SystemParametersInfoW: CFunction<[action: number, size: number, value: Buffer, flags: 0], number> =
  user32.func("int __stdcall SystemParametersInfoW(uint32_t, uint32_t, void *, uint32_t)");

export function isKeyDown(vk: number): boolean {
  return (GetAsyncKeyState(vk) & KEY_IS_DOWN) !== 0;
}

export function systemParameters(action: number, value: Buffer): boolean {
  return SystemParametersInfoW(action, value.length, value, 0) !== 0;
}
