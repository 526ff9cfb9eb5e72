declare module "virtual:runtimes" {
  /** For each language that needs one, the gzipped files of its runtime. `web/runtimes.ts` writes this. */
  const runtimes: Partial<Record<string, { name: string; url: string; bytes: number }[]>>;
  export default runtimes;
}
