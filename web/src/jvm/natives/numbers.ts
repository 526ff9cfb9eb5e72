// The bits of floating-point numbers, and the functions that the JDK has in C.
import type { Natives } from "./natives.ts";

const bits = new DataView(new ArrayBuffer(8));

export const numberNatives = (): Natives => ({
  "java/lang/Float": {
    floatToRawIntBits: (value: number) => (bits.setFloat32(0, value), bits.getInt32(0)),
    intBitsToFloat: (value: number) => (bits.setInt32(0, value), bits.getFloat32(0)),
  },
  "java/lang/Double": {
    doubleToRawLongBits: (value: number) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
    longBitsToDouble: (value: bigint) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
  },
  "java/lang/StrictMath": { sqrt: Math.sqrt, log: Math.log, log10: Math.log10, sin: Math.sin, cos: Math.cos, tan: Math.tan, atan: Math.atan, atan2: Math.atan2 },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => true },
});
