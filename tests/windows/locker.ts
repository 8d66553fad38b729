/* Runs in Windows Node: the product's own adapter, taking orders from the scenario. */
import { windowsAdapter } from "../../main/systems/windows/adapter";
import { loadWindowsParts } from "../../main/systems/windows/parts";

const tell = (message: object) => process.send!(message);
const onFault = (fault: string) => tell({ fault });

void loadWindowsParts({ scriptsFolder: __dirname, dataFolder: __dirname }, onFault).then((parts) => {
  const adapter = windowsAdapter(parts, {
    onState: (grip, failure) => tell({ grip, failure }),
    onReportChange: () => undefined,
    onSwallowedKey: ({ code, phase }) => tell({ key: `${code} ${phase}` }),
    onFault,
  });
  const window = Buffer.alloc(8);
  window.writeBigInt64LE(BigInt(process.argv[2]));
  const orders = {
    engage: () => adapter.engage({ getNativeWindowHandle: () => window }),
    release: () => adapter.release().then(() => tell({ grip: "released" })),
    type: () => adapter.setMode!({ isLockOnly: false, isTyping: true }),
    play: () => adapter.setMode!({ isLockOnly: false, isTyping: false }),
    hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 9000),
    quit: () => adapter.dispose().then(() => process.disconnect()),
  };
  process.on("message", (order: string) => void orders[order]());
  tell({ grip: "ready" });
});
