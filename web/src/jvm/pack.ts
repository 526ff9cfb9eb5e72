// A pack holds class files by name. `java/GridpathsCompiler.java` writes the format.
import { Cursor } from "./class-file.ts";

export type Pack = Map<string, Uint8Array>;

export function readPack(bytes: Uint8Array): Pack {
  const pack: Pack = new Map();
  for (const cursor = new Cursor(bytes); cursor.at < bytes.length; ) pack.set(cursor.text(), cursor.take(cursor.i4()));
  return pack;
}
