/** X keycodes, written out apart from the product's tables so that a mistake there shows. */
export const KEYCODES: Record<string, number> = {};
for (const [first, names] of Object.entries({
  9: "Escape Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backspace Tab",
  24: "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter ControlLeft",
  38: "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote ShiftLeft Backslash",
  52: "KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock",
  67: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9 NumpadSubtract",
  83: "Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal",
  94: "IntlBackslash F11 F12",
  104: "NumpadEnter ControlRight NumpadDivide PrintScreen AltRight",
  110: "Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete",
  121: "AudioVolumeMute AudioVolumeDown AudioVolumeUp",
  127: "Pause",
  133: "MetaLeft MetaRight ContextMenu",
  166: "BrowserBack",
})) {
  names.split(" ").forEach((name, index) => (KEYCODES[name] = Number(first) + index));
}
