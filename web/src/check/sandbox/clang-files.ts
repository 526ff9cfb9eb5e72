// Makes writing to Clang's files take linear time. The package copies the whole file for each small write, and an
// object file spells out the zeros of global arrays: `long long f[4000000]` would take minutes to compile.

/** The package's stream into a file in memory. */
export interface WriteStream {
  file: { data: Uint8Array };
  offset: bigint;
  write(contents: Uint8Array): void;
}

/** The buffers made here. Any other may hold a neighbouring file too. */
const ours = new WeakSet<ArrayBufferLike>();

export function writeInPlace(this: WriteStream, contents: Uint8Array): void {
  const [old, start] = [this.file.data, Number(this.offset)];
  const size = Math.max(old.length, start + contents.length);
  let buffer = old.buffer;
  if (!ours.has(buffer) || buffer.byteLength < size) {
    buffer = new ArrayBuffer(2 * size);
    ours.add(buffer);
    new Uint8Array(buffer).set(old);
  }
  // A file that was cut short has left its bytes in any gap.
  this.file.data = new Uint8Array(buffer, 0, size).fill(0, old.length, start);
  this.file.data.set(contents, start);
  this.offset += BigInt(contents.length);
}
