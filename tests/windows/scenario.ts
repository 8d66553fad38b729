/*
 * Runs in Windows Node. Sends keys with SendInput and writes down which arrive. The witness is a
 * hook of its own, installed first and so called last; it stops all but Ctrl, so that a real
 * Windows machine does not go to sleep under the test.
 */
import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import koffi from "koffi";
import { CHORDS, KEYS } from "./keys";

const user32 = koffi.load("user32.dll");
const SendInput = user32.func("uint __stdcall SendInput(uint, void *, int)");
const PeekMessageW = user32.func("int __stdcall PeekMessageW(void *, void *, uint, uint, uint)");
const DispatchMessageW = user32.func("intptr_t __stdcall DispatchMessageW(void *)");
const SetWindowsHookExW = user32.func("void * __stdcall SetWindowsHookExW(int, void *, void *, uint)");
const GetAsyncKeyState = user32.func("int16_t __stdcall GetAsyncKeyState(int)");
const SetForegroundWindow = user32.func("int __stdcall SetForegroundWindow(void *)");

let arrived: string[] = [];
const witness = koffi.register(
  (_code, _message, event) => {
    const [vk, , flags] = koffi.decode(event, "uint32_t", 3);
    const name = Object.keys(KEYS).find((key) => KEYS[key][0] === vk);
    if (name && !(flags & 0x80)) arrived.push(name);
    return name === "ControlLeft" ? 0 : 1;
  },
  koffi.pointer(koffi.proto("intptr_t __stdcall Witness(int, uintptr_t, void *)")),
);

async function pump(durationMs: number) {
  const message = Buffer.alloc(48);
  for (const endMs = Date.now() + durationMs; Date.now() < endMs; await sleep(5))
    while (PeekMessageW(message, null, 0, 0, 1)) DispatchMessageW(message);
}

function send(name: string, isUp: boolean) {
  const [vk, scan, isExtended = 0] = KEYS[name];
  const input = Buffer.alloc(40);
  input.writeUInt32LE(1);
  input.writeUInt16LE(vk, 8);
  input.writeUInt16LE(scan, 10);
  input.writeUInt32LE(isExtended | (isUp ? 2 : 0), 12);
  if (SendInput(1, input, input.length) !== 1) throw new Error("SendInput was refused");
}

async function press(chord: string) {
  arrived = [];
  for (const name of chord.split("+")) send(name, false);
  for (const name of chord.split("+").reverse()) send(name, true);
  await pump(30);
  return arrived.join("+");
}

async function pressAll() {
  const results = {};
  for (const chord of Object.keys(CHORDS)) results[chord] = await press(chord);
  return results;
}

const isCtrlDown = () => GetAsyncKeyState(KEYS.ControlLeft[0]) < 0;

/** Asks Windows itself, and not the witness. */
async function doesCtrlArrive() {
  send("ControlLeft", false);
  await pump(50);
  const hasArrived = isCtrlDown();
  send("ControlLeft", true);
  await pump(50);
  return hasArrived;
}

async function startLocker(window: bigint) {
  SetForegroundWindow(window);
  const child = fork(join(__dirname, "locker.cjs"), [String(window)], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const messages: Record<string, string>[] = [];
  child.on("message", (message: Record<string, string>) => messages.push(message));
  async function until(check: () => unknown) {
    for (let tries = 0; !check(); tries++)
      await (tries < 1000
        ? pump(20)
        : Promise.reject(new Error(`Gave up after ${JSON.stringify(messages)}`)));
  }
  const reach = (grip: string) => until(() => messages.findLast((message) => message.grip)?.grip === grip);
  await reach("ready");
  return {
    child,
    messages,
    reach,
    order: (order: string, grip: string) => (child.send(order), reach(grip)),
    ended: () => until(() => child.exitCode !== null || child.signalCode),
  };
}

async function run() {
  const module = koffi.load("kernel32.dll").func("void * __stdcall GetModuleHandleW(void *)")(null);
  const window = user32.func(
    "void * __stdcall CreateWindowExW(uint, str16, str16, uint, int, int, int, int, void *, void *, void *, void *)",
  )(0, "STATIC", "witness", 0x90000000, 0, 0, 200, 200, null, null, module, null);
  SetForegroundWindow(window);
  SetWindowsHookExW(13, witness, module, 0);
  await pump(500);

  const before = await pressAll();
  let locker = await startLocker(window);
  await locker.order("engage", "held");
  const locked = await pressAll();
  const handedOver = locker.messages.flatMap(({ key }) => key ?? []);
  await pump(2500);
  const afterRenewal = await pressAll();
  await locker.order("release", "released");
  const released = await pressAll();

  send("ControlLeft", false);
  await locker.order("engage", "held");
  const heldCtrl = { wasDown: isCtrlDown(), escape: await press("Escape") };
  send("ControlLeft", true);
  await pump(50);
  const isCtrlStuck = isCtrlDown();

  locker.child.send("hang");
  await pump(1000);
  const whileBusy = await press("MetaLeft");
  await pump(5500);
  const whileHung = await press("MetaLeft");
  await pump(4000);
  await locker.reach("held");
  const recovered = await press("MetaLeft");

  const ctrlArrives = { beforeKill: await doesCtrlArrive(), afterKill: false };
  locker.child.kill("SIGKILL");
  await locker.ended();
  ctrlArrives.afterKill = await doesCtrlArrive();

  // Wine drops the witness along with the killed hook.
  SetWindowsHookExW(13, witness, module, 0);
  locker = await startLocker(window);
  await locker.order("engage", "held");
  locker.child.send("quit");
  await locker.ended();
  const quit = { exitCode: locker.child.exitCode, key: await press("MetaLeft") };
  return {
    before,
    locked,
    handedOver,
    afterRenewal,
    released,
    heldCtrl,
    isCtrlStuck,
    whileBusy,
    whileHung,
    recovered,
    ctrlArrives,
    quit,
  };
}

void run()
  .catch((error) => ({ error: error.stack }))
  .then((results) => {
    writeFileSync(join(__dirname, "results.json"), JSON.stringify(results));
    process.exit();
  });
