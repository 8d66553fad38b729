/*
 * Just enough of libdbus, which Electron already loads. The D-Bus packages written in JavaScript
 * cannot receive a file descriptor, and a logind inhibitor is one.
 */
import koffi from "koffi";
import type { CFunction, Pointer } from "../native";

const TYPE_STRING = "s".charCodeAt(0);
const TYPE_OBJECT_PATH = "o".charCodeAt(0);
const TYPE_BOOLEAN = "b".charCodeAt(0);
const TYPE_ARRAY = "a".charCodeAt(0);
const TYPE_UNIX_FD = "h".charCodeAt(0);
/** More than `DBusMessageIter` takes on any platform. */
const ITERATOR_BYTES = 128;
const CALL_TIMEOUT_MS = 500;

const lib = koffi.load("libdbus-1.so.3");
const open: CFunction<[address: string, error: null], Pointer | null> = lib.func(
  "void *dbus_connection_open_private(const char *, void *)",
);
const getDescriptor: CFunction<[Pointer, [number]]> = lib.func(
  "int dbus_connection_get_unix_fd(void *, _Out_ int *)",
);
const readWrite: CFunction<[Pointer, timeoutMs: number], number> = lib.func(
  "int dbus_connection_read_write(void *, int)",
);
const popMessage: CFunction<[Pointer], Pointer | null> = lib.func(
  "void *dbus_connection_pop_message(void *)",
);
const sendAndWait: CFunction<[Pointer, message: Pointer, timeoutMs: number, error: null], Pointer | null> =
  lib.func("void *dbus_connection_send_with_reply_and_block(void *, void *, int, void *)");
const newCall: CFunction<[string, string, string, string], Pointer> = lib.func(
  "void *dbus_message_new_method_call(const char *, const char *, const char *, const char *)",
);
const getMember: CFunction<[Pointer], string | null> = lib.func(
  "const char *dbus_message_get_member(void *)",
);
const unref: CFunction<[Pointer]> = lib.func("void dbus_message_unref(void *)");
const startAppending: CFunction<[Pointer, iterator: Buffer]> = lib.func(
  "void dbus_message_iter_init_append(void *, void *)",
);
const appendString: CFunction<[iterator: Buffer, type: number, [string]]> = lib.func(
  "int dbus_message_iter_append_basic(void *, int, const char **)",
);
const startReading: CFunction<[Pointer, iterator: Buffer], number> = lib.func(
  "int dbus_message_iter_init(void *, void *)",
);
const argumentType: CFunction<[iterator: Buffer], number> = lib.func(
  "int dbus_message_iter_get_arg_type(void *)",
);
const enterArray: CFunction<[iterator: Buffer, items: Buffer]> = lib.func(
  "void dbus_message_iter_recurse(void *, void *)",
);
const readString: CFunction<[iterator: Buffer, [string]]> = lib.func(
  "void dbus_message_iter_get_basic(void *, _Out_ const char **)",
);
const readNumber: CFunction<[iterator: Buffer, [number]]> = lib.func(
  "void dbus_message_iter_get_basic(void *, _Out_ int *)",
);

export type Value = string | number | undefined;

export interface Service {
  readonly name: string;
  readonly path: string;
  readonly interface: string;
}

const BUS_ITSELF: Service = {
  name: "org.freedesktop.DBus",
  path: "/org/freedesktop/DBus",
  interface: "org.freedesktop.DBus",
};

/** A boolean comes back as 0 or 1, an array as its first item, and a descriptor is the caller's to close. */
function readValue(iterator: Buffer): Value {
  const type = argumentType(iterator);
  if (type === TYPE_ARRAY) {
    const items = Buffer.alloc(ITERATOR_BYTES);
    enterArray(iterator, items);
    return readValue(items);
  }
  if (type === TYPE_STRING || type === TYPE_OBJECT_PATH) {
    const text: [string] = [""];
    readString(iterator, text);
    return text[0];
  }
  if (type !== TYPE_BOOLEAN && type !== TYPE_UNIX_FD) return undefined;
  const number: [number] = [0];
  readNumber(iterator, number);
  return number[0];
}

/** Frees the message. */
function takeFirstValue(message: Pointer): Value {
  const iterator = Buffer.alloc(ITERATOR_BYTES);
  const value = startReading(message, iterator) ? readValue(iterator) : undefined;
  unref(message);
  return value;
}

export class Bus {
  readonly #connection: Pointer;
  readonly #listeners = new Map<string, (value: Value) => void>();

  private constructor(connection: Pointer) {
    this.#connection = connection;
  }

  /** Gives `undefined` where no bus answers. The connection lasts as long as the process. */
  static connect(address: string): Bus | undefined {
    const connection = open(address, null);
    if (!connection) return undefined;
    const bus = new Bus(connection);
    if (bus.call(BUS_ITSELF, "Hello") === undefined) return undefined;
    const descriptor: [number] = [0];
    getDescriptor(connection, descriptor);
    const poll = koffi.node.poll(descriptor[0], { readable: true }, () => {
      if (readWrite(connection, 0) === 0) poll.close();
      bus.#dispatch();
    });
    poll.unref();
    return bus;
  }

  /** The reply's first value, or `undefined` if the call failed. */
  call(service: Service, method: string, ...args: string[]): Value {
    const message = newCall(service.name, service.path, service.interface, method);
    const iterator = Buffer.alloc(ITERATOR_BYTES);
    startAppending(message, iterator);
    for (const arg of args) appendString(iterator, TYPE_STRING, [arg]);
    const reply = sendAndWait(this.#connection, message, CALL_TIMEOUT_MS, null);
    unref(message);
    // Signals that were read while waiting will not wake the poll.
    setImmediate(() => this.#dispatch());
    return reply ? takeFirstValue(reply) : undefined;
  }

  isRunning(service: Pick<Service, "name">): boolean {
    return this.call(BUS_ITSELF, "NameHasOwner", service.name) === 1;
  }

  /** `filter` is the rest of a match rule, such as `interface='…'`. */
  onSignal(member: string, filter: string, listener: (value: Value) => void): void {
    this.#listeners.set(member, listener);
    this.call(BUS_ITSELF, "AddMatch", `type='signal',member='${member}',${filter}`);
  }

  #dispatch(): void {
    for (let message = popMessage(this.#connection); message; message = popMessage(this.#connection)) {
      const listener = this.#listeners.get(getMember(message) ?? "");
      const value = takeFirstValue(message);
      listener?.(value);
    }
  }
}
