import koffi from "koffi";
import type { CFunction, Pointer } from "../native";
import type { OpenTap } from "./tap-keeper";
import type { TapEvent } from "./tap-policy";

const graphics = koffi.load("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics");
const foundation = koffi.load("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation");

const CGEventTapCreate: CFunction<
  [location: number, place: number, options: number, mask: number, callback: Pointer, context: null],
  Pointer | null
> = graphics.func("void * CGEventTapCreate(uint32_t, uint32_t, uint32_t, uint64_t, void *, void *)");
const CGEventTapEnable: CFunction<[tap: Pointer, isEnabled: boolean]> = graphics.func(
  "void CGEventTapEnable(void *, bool)",
);
const CGEventTapIsEnabled: CFunction<[tap: Pointer], boolean> = graphics.func(
  "bool CGEventTapIsEnabled(void *)",
);
const CGEventGetFlags: CFunction<[event: Pointer], number | bigint> = graphics.func(
  "uint64_t CGEventGetFlags(void *)",
);
const CGEventGetIntegerValueField: CFunction<[event: Pointer, field: number], number | bigint> =
  graphics.func("int64_t CGEventGetIntegerValueField(void *, uint32_t)");
const CGEventKeyboardGetUnicodeString: CFunction<
  [event: Pointer, room: number, length: [number], text: Uint16Array]
> = graphics.func(
  "void CGEventKeyboardGetUnicodeString(void *, unsigned long, _Out_ unsigned long *, void *)",
);
const CFMachPortCreateRunLoopSource: CFunction<[allocator: null, port: Pointer, order: 0], Pointer | null> =
  foundation.func("void * CFMachPortCreateRunLoopSource(void *, void *, long)");
const CFMachPortInvalidate: CFunction<[port: Pointer]> = foundation.func("void CFMachPortInvalidate(void *)");
const CFRunLoopGetCurrent: CFunction<[], Pointer> = foundation.func("void * CFRunLoopGetCurrent()");
const CFRunLoopAddSource: CFunction<[loop: Pointer, source: Pointer, mode: Pointer]> = foundation.func(
  "void CFRunLoopAddSource(void *, void *, void *)",
);
const CFRunLoopRunInMode: CFunction<[mode: Pointer, seconds: number, returnsEarly: false], number> =
  foundation.func("int32_t CFRunLoopRunInMode(void *, double, bool)");
const CFRelease: CFunction<[object: Pointer]> = foundation.func("void CFRelease(void *)");

const DEFAULT_MODE = koffi.decode(foundation.symbol("kCFRunLoopDefaultMode"), "void *") as Pointer;
const TAP_CALLBACK = koffi.pointer(koffi.proto("void * TapCallback(void *, uint32_t, void *, void *)"));
const RUN_LOOP_IS_EMPTY = 1;

/** Where events enter the window server, before its own shortcuts; and where they enter the session. */
const LOCATIONS = { hardware: 0, session: 1 } as const;
const BEFORE_OTHER_TAPS = 0;
const MAY_SWALLOW = 0;

const TYPES = { keyDown: 10, keyUp: 11, flagsChanged: 12, system: 14, gesture: 29, dockSwipe: 30 } as const;
const MASK = Object.values(TYPES).reduce<number>((mask, type) => mask + 2 ** type, 0);

/**
 * The last two are undocumented. The documented way to them is an `NSEvent`, and making one off the
 * main thread can crash the app at a press of Caps Lock.
 */
const FIELDS = { keyCode: 9, subtype: 99, data: 149 } as const;

function read(type: number, event: Pointer): TapEvent | undefined {
  const low32 = (value: number | bigint): number => Number(BigInt.asUintN(32, BigInt(value)));
  const field = (number: number): number => low32(CGEventGetIntegerValueField(event, number));
  switch (type) {
    case TYPES.keyDown:
    case TYPES.keyUp: {
      const text = new Uint16Array(1);
      CGEventKeyboardGetUnicodeString(event, text.length, [0], text);
      const [keyCode, flags] = [field(FIELDS.keyCode), low32(CGEventGetFlags(event))];
      return { type: "key", keyCode, isUp: type === TYPES.keyUp, flags, typed: text[0] ?? 0 };
    }
    case TYPES.flagsChanged:
      return { type: "modifiers", flags: low32(CGEventGetFlags(event)) };
    case TYPES.system:
      return { type: "system", subtype: field(FIELDS.subtype), data: field(FIELDS.data) };
    case TYPES.gesture:
    case TYPES.dockSwipe:
      return { type: "gesture" };
    default:
      // The only other event says that the tap was turned off. `tapKeeper` polls for that instead.
      return undefined;
  }
}

/** An event tap on this thread's run loop, or nothing if macOS refuses one. */
export function openTap(swallows: (event: TapEvent) => boolean): OpenTap | undefined {
  const callback = koffi.register((_proxy: Pointer, type: number, event: Pointer) => {
    const known = read(type, event);
    return known && swallows(known) ? null : event;
  }, TAP_CALLBACK);
  const createAt = (location: number): Pointer | null =>
    CGEventTapCreate(location, BEFORE_OTHER_TAPS, MAY_SWALLOW, MASK, callback, null);
  const tap = createAt(LOCATIONS.hardware) ?? createAt(LOCATIONS.session);
  const source = tap ? CFMachPortCreateRunLoopSource(null, tap, 0) : null;

  function close(): void {
    if (tap) {
      CGEventTapEnable(tap, false);
      // This also takes the source off the run loop.
      CFMachPortInvalidate(tap);
      CFRelease(tap);
    }
    if (source) CFRelease(source);
    koffi.unregister(callback);
  }

  if (!tap || !source) {
    close();
    return undefined;
  }
  CFRunLoopAddSource(CFRunLoopGetCurrent(), source, DEFAULT_MODE);
  return { isEnabled: () => CGEventTapIsEnabled(tap), close };
}

/** Lets the tap be called for that long. With no tap, the thread sleeps instead. */
export function runLoopFor(durationMs: number): void {
  if (CFRunLoopRunInMode(DEFAULT_MODE, durationMs / 1000, false) === RUN_LOOP_IS_EMPTY)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
}
