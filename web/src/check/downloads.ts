// Fetches Python, Clang or Java when it is first needed, and keeps it.
import runtimes from "virtual:runtimes";
import { LANGUAGES } from "./engine.ts";
import type { Runtime } from "./sandbox/protocol.ts";

export class DownloadFailed extends Error {}

const files = new Map<string, Blob>();

function filesOf(language: string): NonNullable<(typeof runtimes)[string]> {
  return runtimes[LANGUAGES.find((it) => it.id === language)?.runtime ?? ""] ?? [];
}

/** The bytes that the first check in this language still has to download. */
export function bytesToDownload(language: string): number {
  return filesOf(language).reduce((sum, { url, bytes }) => sum + (files.has(url) ? 0 : bytes), 0);
}

export async function runtimeFor(language: string, signal: AbortSignal, onProgress: (done: number, total: number) => void): Promise<Runtime> {
  const total = bytesToDownload(language);
  let done = 0;
  const fetchOne = async (url: string): Promise<Blob> => {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, next) {
        onProgress((done += chunk.length), total);
        next.enqueue(chunk);
      },
    });
    const { ok, body, status } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`status ${status}`);
    // A download that was cut short fails its checksum.
    return new Blob([await new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()]);
  };
  const entries = filesOf(language).map(async ({ name, url }) => {
    files.set(url, files.get(url) ?? (await fetchOne(url)));
    return [name, files.get(url)];
  });
  try {
    return Object.fromEntries(await Promise.all(entries));
  } catch (error) {
    throw new DownloadFailed(String(error));
  }
}
