// The standard streams of a run, and the files that it is given.
import { STRING } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import type { Instance, JavaArray } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

/** It must copy what it keeps. */
export type Sink = (bytes: Uint8Array) => void;

export interface Streams {
  stdin: Uint8Array;
  stdout: Sink;
  stderr: Sink;
  /** The files that can be read, by name. Folders are ignored. */
  readable: Map<string, Uint8Array>;
  /** What is written to any other file is lost. */
  writable: Map<string, Sink>;
}

interface OpenFile {
  unread: Uint8Array;
  write: Sink;
}

type Bytes = JavaArray<Int8Array>;

const DESCRIPTOR = "java/io/FileDescriptor";
const [CLOSED, EXISTS_AND_IS_REGULAR] = [-1, 3];
const EMPTY = new Uint8Array();

export class Files {
  #streams?: Streams;
  #open: OpenFile[] = [];

  readonly natives: Natives = {
    [DESCRIPTOR]: { getHandle: () => -1n, getAppend: () => false, close0: (descriptor: Instance) => (descriptor.$fd = CLOSED) },
    // It would close forgotten files from a thread of its own.
    "java/io/FileCleanable": { register: nothing },
    "java/io/UnixFileSystem": { getBooleanAttributes0: (_: Instance, file: Instance) => (this.#streams?.readable.has(this.#nameOf(file.$path as Instance)) ? EXISTS_AND_IS_REGULAR : 0) },
    "java/io/FileInputStream": {
      open0: (stream: Instance, path: Instance) => {
        const unread = this.#streams?.readable.get(this.#nameOf(path)) ?? this.vm.raise("java/io/FileNotFoundException", `${this.vm.text(path)} (No such file or directory)`);
        this.#attach(stream, { unread, write: nothing });
      },
      read0: (stream: Instance) => this.#read(stream, 1)[0] ?? -1,
      readBytes: (stream: Instance, bytes: Bytes | null, from: number, length: number) => {
        const [room, read] = [this.#part(bytes, from, length), this.#read(stream, length)];
        room.set(read);
        return read.length === 0 && length > 0 ? -1 : read.length;
      },
      available0: (stream: Instance) => this.#fileOf(stream).unread.length,
      readAllBytes: (stream: Instance) => this.vm.arrayOf("B", new Int8Array(this.#read(stream, Infinity))),
    },
    // It would open a channel.
    "java/util/Scanner": {
      "<init>(Ljava/io/File;)V": (scanner: Instance, file: Instance) =>
        this.vm.call("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, this.vm.create("java/io/FileInputStream", "Ljava/io/File;", file)),
    },
    "java/io/FileOutputStream": {
      open0: (stream: Instance, path: Instance) => this.#attach(stream, { unread: EMPTY, write: this.#streams?.writable.get(this.#nameOf(path)) ?? nothing }),
      "write(IZ)V": (stream: Instance, byte: number) => this.#write(stream, Uint8Array.of(byte)),
      writeBytes: (stream: Instance, bytes: Bytes | null, from: number, length: number) => this.#write(stream, this.#part(bytes, from, length)),
    },
  };

  constructor(private readonly vm: Machine) {}

  /** Makes `System.in`, `out` and `err` anew, since the last run may have closed them or left something in a buffer. */
  connect(streams: Streams): void {
    const { vm } = this;
    this.#streams = streams;
    this.#open = [{ unread: streams.stdin, write: nothing }, ...[streams.stdout, streams.stderr].map((write) => ({ unread: EMPTY, write }))];
    const [system, descriptors] = [vm.ready("java/lang/System").statics, vm.ready(DESCRIPTOR).statics];
    (["$in", "$out", "$err"] as const).forEach((name, number) => {
      descriptors[name] = vm.create(DESCRIPTOR, "I", number);
      const file = vm.create(number === 0 ? "java/io/FileInputStream" : "java/io/FileOutputStream", `L${DESCRIPTOR};`, descriptors[name]);
      if (number === 0) system[name] = vm.create("java/io/BufferedInputStream", "Ljava/io/InputStream;", file);
      else system[name] = vm.call("java/lang/System", `newPrintStream(Ljava/io/FileOutputStream;${STRING})Ljava/io/PrintStream;`, file, null);
    });
  }

  #nameOf(path: Instance): string {
    return this.vm.text(path).replace(/.*\//s, "");
  }

  #attach(stream: Instance, file: OpenFile): void {
    (stream.$fd as Instance).$fd = this.#open.push(file) - 1;
  }

  #fileOf(stream: Instance): OpenFile {
    return this.#open[(stream.$fd as Instance).$fd as number] ?? this.vm.raise("java/io/IOException", "Stream Closed");
  }

  #part(bytes: Bytes | null, from: number, length: number): Uint8Array {
    const { data } = bytes ?? this.vm.checks.nullPointer();
    if (from < 0 || length < 0 || from + length > data.length) this.vm.raise("java/lang/IndexOutOfBoundsException");
    return new Uint8Array(data.buffer, data.byteOffset + from, length);
  }

  #read(stream: Instance, most: number): Uint8Array {
    this.vm.threads.refuseRace();
    const file = this.#fileOf(stream);
    const read = file.unread.subarray(0, most);
    file.unread = file.unread.subarray(read.length);
    return read;
  }

  #write(stream: Instance, bytes: Uint8Array): void {
    this.vm.threads.refuseRace();
    this.#fileOf(stream).write(bytes);
  }
}
