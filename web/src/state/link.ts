// Work in a link's fragment, which a browser sends to no server.
import { decodeWork, encodeWork, Unreadable, type Work } from "./work.ts";

/** A short link can unpack to more than a page can hold. */
const MOST_BYTES = 64 << 20;

/** The work as JSON, in zlib's format, in base64url. The checksum tells when a link was cut short. */
export async function packLink(parts: Partial<Work>): Promise<string> {
  const packed = new Blob([encodeWork(parts)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackLink(packed: string): Promise<Partial<Work>> {
  const parts = decodeWork(await inflate(packed).catch(() => ""));
  // Set here, so that a link cannot claim that its code is the user's own.
  if (parts.check) parts.check.isFromLink = true;
  return parts;
}

async function inflate(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Unreadable("damaged");
      next.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
}
