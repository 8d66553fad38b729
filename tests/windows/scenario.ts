/*
 * Runs in Windows Node. Sends keys with SendInput and writes down which arrive. The witness is a
 * hook of its own, installed first and so called last; it stops all but Ctrl, so that a real
 * Windows machine does not go to sleep under the test.
 */
import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import koffi from "koffi";
import { integrityLevelOf } from "../../main/systems/windows/elevation";
import { stepBehind } from "../../main/systems/windows/foreground";
import { ALT_TAP } from "../../main/systems/windows/own-keys";
import { keysDown } from "../../main/systems/windows/probes";
import { CHORDS, KEYS } from "./keys";
import {
  createWindow,
  GetForegroundWindow,
  MODULE,
  pump,
  send,
  SendInput,
  SetForegroundWindow,
  user32,
} from "./user32";

const SetWindowsHookExW = user32.func("void * __stdcall SetWindowsHookExW(int, void *, void *, uint)");
const UnhookWindowsHookEx = user32.func("int __stdcall UnhookWindowsHookEx(void *)");
const GetAsyncKeyState = user32.func("int16_t __stdcall GetAsyncKeyState(int)");
const GetClipCursor = user32.func("int __stdcall GetClipCursor(void *)");
const NotifyWinEvent = user32.func("void __stdcall NotifyWinEvent(uint, void *, int, int)");

const SetWindowPos = user32.func("int __stdcall SetWindowPos(void *, intptr_t, int, int, int, int, uint)");
const GetWindow = user32.func("void * __stdcall GetWindow(void *, uint)");

const [GW_HWNDNEXT, HWND_TOPMOST, ONLY_RESTACK] = [2, -1, 0x13];
const UNASSIGNED_KEY = 0xe8;
let ownKeysSeen = 0;
let arrived: string[] = [];
const witness = koffi.register(
  (_code, _message, event) => {
    const [vk, , flags] = koffi.decode(event, "uint32_t", 3);
    const name = Object.keys(KEYS).find((key) => KEYS[key][0] === vk);
    if (name && !(flags & 0x80)) arrived.push(name);
    if (vk === UNASSIGNED_KEY) ownKeysSeen++;
    return !name || name === "ControlLeft" ? 0 : 1;
  },
  koffi.pointer(koffi.proto("intptr_t __stdcall Witness(int, uintptr_t, void *)")),
);

/** Says whether it came true within 20 s. */
async function eventually(check: () => unknown) {
  for (let tries = 0; tries < 1000 && !check(); tries++) await pump(20);
  return Boolean(check());
}

function pointerFence() {
  const bounds = new Int32Array(4);
  GetClipCursor(bounds);
  return bounds.join();
}

/** Windows lets the process that sent the last key take the foreground. */
function raise(window: bigint) {
  SendInput(4, ALT_TAP, 40);
  SetForegroundWindow(window);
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

/**
 * Asks Windows itself, and not the witness, whether it is down. Just after the pointer is freed Wine
 * takes its modifiers from X again, and so forgets a Ctrl that was sent: hence the repeats.
 */
async function holdCtrl() {
  for (let tries = 0; tries < 5; tries++) {
    send("ControlLeft", false);
    await pump(300);
    if (isCtrlDown()) return true;
  }
  return false;
}

async function doesCtrlArrive() {
  const hasArrived = await holdCtrl();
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
    if (!(await eventually(check))) throw new Error(`Gave up after ${JSON.stringify(messages)}`);
  }
  const state = () => messages.findLast((message) => message.grip)?.grip;
  const reach = (grip: string) => until(() => state() === grip);
  await reach("ready");
  return {
    child,
    messages,
    state,
    reach,
    order: (order: string, grip: string) => (child.send(order), reach(grip)),
    ended: () => until(() => child.exitCode !== null || child.signalCode),
  };
}

type Locker = Awaited<ReturnType<typeof startLocker>>;

async function loseTheForeground(window: bigint, locker: Locker) {
  const isPointerHeld = await eventually(() => pointerFence() === "0,0,200,200");

  ownKeysSeen = 0;
  SendInput(4, ALT_TAP, 40);
  const ownAltPasses = await eventually(() => ownKeysSeen === 2);

  const other = createWindow(250);
  raise(other);
  const wasLost = GetForegroundWindow() === other;
  const isRegained = await eventually(() => GetForegroundWindow() === window);

  const stranger = fork(join(__dirname, "private-window.cjs"), {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  let theirs = 0n;
  stranger.on("message", (handle: string) => (theirs = BigInt(handle)));
  await eventually(() => theirs);
  // The lock may take the foreground back before its hook's thread has looked at who had it.
  const isReported = await eventually(() => {
    if (locker.state() !== "lost" && GetForegroundWindow() !== theirs) raise(theirs);
    return locker.state() === "lost";
  });
  // Wine never refuses the foreground. Windows may, and then the lock must wait with the pointer free.
  const isRegainedOrLeft = await eventually(() =>
    GetForegroundWindow() === window
      ? locker.state() === "held"
      : locker.state() === "busy" && pointerFence() !== "0,0,200,200",
  );
  const elevated = { isReported, isRegainedOrLeft };
  stranger.disconnect();
  await locker.reach("held");
  await eventually(() => GetForegroundWindow() === window);
  return { isPointerHeld, ownAltPasses, wasLost, isRegained, elevated };
}

/** As at Ctrl+Alt+Del: the keys go down, Windows announces another desktop, and no release ever comes. */
async function switchDesktop(window: bigint, { messages }: Locker) {
  const keys = () => messages.flatMap(({ key }) => key ?? []);
  const before = keys().length;
  for (const name of ["ControlRight", "AltLeft"]) send(name, false);
  await eventually(() => keys().length >= before + 2);
  NotifyWinEvent(0x20, window, 0, 0);
  await eventually(() => keys().length >= before + 4);
  return keys().slice(before);
}

async function typeInPanel({ child }: Locker) {
  child.send("type");
  await pump(600);
  const seen = {
    alt: await press("AltLeft"),
    altGr: await press("AltRight+KeyA"),
    win: await press("MetaLeft"),
    altTab: await press("AltLeft+Tab"),
  };
  child.send("play");
  await pump(600);
  return { ...seen, altAfterwards: await press("AltLeft") };
}

/** As when Task Manager has the keyboard behind Playpen. */
async function stepsBehind(window: bigint) {
  const other = createWindow(100);
  const isAbove = (one: bigint | null) =>
    one !== null && (one === other || isAbove(GetWindow(one, GW_HWNDNEXT)));
  SetWindowPos(window, HWND_TOPMOST, 0, 0, 0, 0, ONLY_RESTACK);
  await pump(500);
  raise(other);
  await pump(500);
  const wasAbove = await eventually(() => isAbove(window));
  void stepBehind(window);
  return wasAbove && eventually(() => !isAbove(window));
}

async function run() {
  const window = createWindow(0);
  SetForegroundWindow(window);
  SetWindowsHookExW(13, witness, MODULE, 0);
  await pump(500);

  const before = await pressAll();
  let locker = await startLocker(window);
  await locker.order("engage", "held");
  const locked = await pressAll();
  const handedOver = locker.messages.flatMap(({ key }) => key ?? []);
  await pump(2500);
  const afterRenewal = await pressAll();
  const typing = await typeInPanel(locker);
  const foreground = await loseTheForeground(window, locker);
  const afterDesktopSwitch = await switchDesktop(window, locker);
  await locker.order("release", "released");
  const released = await pressAll();
  const isPointerFreed = pointerFence() !== "0,0,200,200";
  const faults = locker.messages.flatMap(({ fault }) => fault ?? []);

  // The newest hook is called first, so only a fresh one gets ahead of this witness.
  const newer = SetWindowsHookExW(13, witness, MODULE, 0);
  await locker.order("engage", "held");
  const engagedAgain = await press("MetaLeft");
  await locker.order("release", "released");
  UnhookWindowsHookEx(newer);

  await holdCtrl();
  const seenDown = keysDown();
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
  SetWindowsHookExW(13, witness, MODULE, 0);
  locker = await startLocker(window);
  await locker.order("engage", "held");
  locker.child.send("quit");
  await locker.ended();
  const quit = { exitCode: locker.child.exitCode, key: await press("MetaLeft") };
  return {
    stepsBehind: await stepsBehind(window),
    typing,
    seenDown,
    before,
    locked,
    handedOver,
    afterRenewal,
    foreground,
    afterDesktopSwitch,
    released,
    isPointerFreed,
    faults,
    engagedAgain,
    ownLevel: integrityLevelOf(process.pid),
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
    // Under Wine an ordinary exit can wait for ever for a thread that is inside a system call.
    process.kill(process.pid, "SIGKILL");
  });
