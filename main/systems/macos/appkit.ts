import koffi from "koffi";
import type { CFunction, Pointer } from "../native";

const objc = koffi.load("/usr/lib/libobjc.A.dylib");
const classNamed: CFunction<[name: string], Pointer> = objc.func("void * objc_getClass(const char *)");
const selector: CFunction<[name: string], Pointer> = objc.func("void * sel_registerName(const char *)");

// `objc_msgSend` must be called by the method's own prototype, never as a variadic function.
const getObject: CFunction<[receiver: Pointer, selector: Pointer], Pointer> = objc.func(
  "void * objc_msgSend(void *, void *)",
);
const getNumber: CFunction<[receiver: Pointer, selector: Pointer], number> = objc.func(
  "unsigned long objc_msgSend(void *, void *)",
);
const getObjectFor: CFunction<[receiver: Pointer, selector: Pointer, argument: Pointer], Pointer> = objc.func(
  "void * objc_msgSend(void *, void *, void *)",
);
const setPointer: CFunction<[receiver: Pointer, selector: Pointer, value: Pointer]> = objc.func(
  "void objc_msgSend(void *, void *, void *)",
);
const setArgument: CFunction<[receiver: Pointer, selector: Pointer, value: BigUint64Array, index: number]> =
  objc.func("void objc_msgSend(void *, void *, void *, long)");
const perform: CFunction<
  [receiver: Pointer, selector: Pointer, action: Pointer, argument: null, waits: false]
> = objc.func("void objc_msgSend(void *, void *, void *, void *, bool)");

/** The receiver and the selector come before it. */
const FIRST_ARGUMENT = 2;

function application(): Pointer {
  return getObject(classNamed("NSApplication"), selector("sharedApplication"));
}

/**
 * A combination that Apple does not allow ends the app. The change is queued for the main thread's next
 * turn: it can resize the screen's free area, and Electron would then run JavaScript inside this native call.
 */
export function setOptions(options: number): void {
  const setter = selector("setPresentationOptions:");
  const signature = getObjectFor(application(), selector("methodSignatureForSelector:"), setter);
  const call = getObjectFor(
    classNamed("NSInvocation"),
    selector("invocationWithMethodSignature:"),
    signature,
  );
  setPointer(call, selector("setTarget:"), application());
  setPointer(call, selector("setSelector:"), setter);
  setArgument(call, selector("setArgument:atIndex:"), BigUint64Array.of(BigInt(options)), FIRST_ARGUMENT);
  perform(
    call,
    selector("performSelectorOnMainThread:withObject:waitUntilDone:"),
    selector("invoke"),
    null,
    false,
  );
}

/** The presentation options of whichever app is active. */
export function optionsInEffect(): number {
  return getNumber(application(), selector("currentSystemPresentationOptions"));
}
