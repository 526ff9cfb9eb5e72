// What lasts while screens come and go: the header, the work, the language and the theme.
import { fill, followTheme, h, type Lang } from "../player.ts";
import "./shell.css";
import type { App } from "../app.ts";
import { download } from "../download.ts";
import { type Catalogue, catalogue, loadEngine } from "../engine/engine.ts";
import { remember } from "../explore/model.ts";
import { packLink, unpackLink } from "../state/link.ts";
import { Preference, type StorageTrouble, Store } from "../state/store.ts";
import { FIRST_WORK, Unreadable, type Work } from "../state/work.ts";
import { header } from "./header.ts";
import { type Notice, Notices } from "./notices.ts";
import { currentAddress, SCREENS } from "./screens.ts";
import { shellWords } from "./words.ts";

export class Shell implements App {
  #language = new Preference<Lang>("lang", ["en", "ko"]);
  #theme = new Preference("theme", ["light", "dark"]);
  #store = new Store((trouble, stored) => this.#tellOfStorage(trouble, stored));
  #notices = new Notices();
  #header = h("header");
  #main = h("main");
  #unmount?: () => void;
  /** Counts the calls of `#show`, so that a slow one can see that it was overtaken. */
  #showings = 0;
  /** The parts of the work as links last set them, and the user's own parts that those replaced. */
  #fromLinks: Partial<Work> = {};
  #replaced: Partial<Work> = {};

  get lang(): Lang {
    const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "ko" || code === "en");
    return this.#language.value ?? preferred ?? "en";
  }

  get catalogue(): Catalogue {
    return catalogue(this.lang);
  }

  get work(): Work {
    return this.#store.work;
  }

  get #words(): ReturnType<typeof shellWords> {
    return shellWords(this.lang);
  }

  async start(): Promise<void> {
    followTheme(this.#theme.value);
    new MutationObserver(() => this.#drawHeader()).observe(document.documentElement, { attributeFilter: ["data-theme"] });
    fill(document.body, this.#header, this.#main, this.#notices.element);
    this.#store.load();
    addEventListener("hashchange", () => void this.#navigate());
    await this.#navigate();
  }

  save(parts: Partial<Work>): void {
    this.#store.save(parts);
  }

  flush(): void {
    this.#store.flush();
  }

  openInExplore(work: Parameters<App["openInExplore"]>[0]): void {
    remember(this.work.explore);
    this.save({ explore: { ...FIRST_WORK.explore, ...work } });
    location.hash = "explore";
  }

  notify(notice: Notice): void {
    this.#notices.add(notice, this.#words.dismiss);
  }

  async copy(text: string, done: string = this.#words.copied): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.notify({ text: done, isPassing: true });
    } catch {
      this.notify({ text: this.#words.copyByHand, field: text });
    }
  }

  async #navigate(): Promise<void> {
    const { path, packed } = currentAddress();
    if (packed !== undefined) {
      await this.#openLink(packed);
      // A reload must not open the link again over later changes, unless nothing else holds the work.
      this.#store.flush();
      if (this.#store.isSafe) history.replaceState(null, "", `#${path}`);
    }
    await this.#show();
    scrollTo(0, 0);
  }

  async #openLink(packed: string): Promise<void> {
    const words = this.#words;
    try {
      const parts = await unpackLink(packed);
      for (const part of Object.keys(parts) as (keyof Work)[]) {
        const isOwn = this.work[part] !== FIRST_WORK[part] && this.work[part] !== this.#fromLinks[part];
        if (isOwn) Object.assign(this.#replaced, { [part]: this.work[part] });
      }
      Object.assign(this.#fromLinks, parts);
      this.save(parts);
      const restore = (): Promise<void> => {
        this.save(this.#replaced);
        this.#replaced = {};
        return this.#show();
      };
      if (Object.keys(this.#replaced).length > 0) this.notify({ text: words.linkOpened, action: { label: words.restore, run: restore } });
    } catch (error) {
      this.notify({ text: error instanceof Unreadable && error.reason === "newer" ? words.newerLink : words.damagedLink });
    }
  }

  async #show(): Promise<void> {
    const [{ screen }, showing] = [currentAddress(), ++this.#showings];
    document.documentElement.lang = this.lang;
    document.title = `${this.#words[screen]} · gridpaths`;
    this.#drawHeader();
    this.#unmount?.();
    this.#unmount = undefined;
    fill(this.#main, h("div", { class: "spinner" }));
    try {
      const [mount] = await Promise.all([SCREENS[screen].load(), loadEngine()]);
      if (showing !== this.#showings) return;
      fill(this.#main);
      this.#unmount = mount(this.#main, this);
    } catch (error) {
      if (showing === this.#showings) this.#showFailure(error);
    }
  }

  #showFailure(error: unknown): void {
    const words = this.#words;
    const isOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    // A browser does not ask again for a script that failed, so this takes a reload.
    const retry = async (): Promise<void> => {
      this.#store.flush();
      if (!this.#store.isSafe) history.replaceState(null, "", await this.#link(this.work));
      location.reload();
    };
    const [title, advice] = isOld ? [words.oldBrowser, words.updateBrowser] : [words.notLoaded, words.checkConnection];
    const button = h("button", { type: "button", class: "primary", onclick: retry }, words.retry);
    fill(this.#main, h("div", { class: "empty", role: "alert" }, h("h2", {}, title), h("p", {}, advice), button, h("small", {}, String(error))));
  }

  #drawHeader(): void {
    const focused = this.#header.contains(document.activeElement) ? document.activeElement?.id : undefined;
    const parts = header(this.lang, currentAddress().screen, {
      share: () => this.#share(),
      switchLanguage: () => {
        this.#language.set(this.lang === "ko" ? "en" : "ko");
        return this.#show();
      },
      switchTheme: () => {
        this.#theme.set(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
        followTheme(this.#theme.value);
      },
    });
    fill(this.#header, ...parts);
    if (focused) document.getElementById(focused)?.focus();
  }

  async #link(parts: Partial<Work>): Promise<string> {
    const packed = Object.keys(parts).length > 0 ? `?${await packLink(parts)}` : "";
    return new URL(`#${currentAddress().path}${packed}`, location.href).href;
  }

  async #share(): Promise<void> {
    const shared = SCREENS[currentAddress().screen].shares.map((part) => [part, this.work[part]]);
    await this.copy(await this.#link(Object.fromEntries(shared)), shared.length > 0 ? this.#words.linkCopied : undefined);
  }

  #tellOfStorage(trouble: StorageTrouble, stored?: string): void {
    const words = this.#words;
    const action =
      stored === undefined
        ? { label: words.copyLink, run: async () => this.copy(await this.#link(this.work), words.linkCopied) }
        : { label: words.downloadSaved, run: () => download("gridpaths-saved.json", stored) };
    this.notify({ text: words[trouble], action });
  }
}
