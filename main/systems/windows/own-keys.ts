/** Marks the keys that Playpen itself sends, so that its hook can tell them from a child's. */
export const OWN_KEY_TAG = 0x506c6179;

export const INPUT_BYTES = 40;
const INPUT_KEYBOARD = 1;
const INPUT_VK_OFFSET = 8;
const INPUT_FLAGS_OFFSET = 12;
const INPUT_EXTRA_INFO_OFFSET = 24;
const KEYEVENTF_KEYUP = 2;

const VK_MENU = 0x12;
const VK_UNASSIGNED = 0xe8;

function keyboardInput(vk: number, flags: number): Buffer {
  const input = Buffer.alloc(INPUT_BYTES);
  input.writeUInt32LE(INPUT_KEYBOARD);
  input.writeUInt16LE(vk, INPUT_VK_OFFSET);
  input.writeUInt32LE(flags, INPUT_FLAGS_OFFSET);
  input.writeUInt32LE(OWN_KEY_TAG, INPUT_EXTRA_INFO_OFFSET);
  return input;
}

/**
 * A tap of Alt, for `SendInput`. The meaningless key inside it keeps the other window's menu shut, and
 * as one batch it leaves no room for a child's Tab.
 */
export const ALT_TAP = Buffer.concat([
  keyboardInput(VK_MENU, 0),
  keyboardInput(VK_UNASSIGNED, 0),
  keyboardInput(VK_UNASSIGNED, KEYEVENTF_KEYUP),
  keyboardInput(VK_MENU, KEYEVENTF_KEYUP),
]);
