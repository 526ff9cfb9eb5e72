// The solution's editor.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const GRAMMARS: Record<string, () => Promise<Extension>> = {
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  rust: async () => (await import("@codemirror/lang-rust")).rustLanguage,
};

export interface EditorOptions {
  code: string;
  label: string;
  placeholder: string;
  /** `isWhole` if most of the text has just been pasted or dropped in. */
  onChange(code: string, isWhole: boolean): void;
  onSubmit(): void;
}

export class Editor {
  readonly view: EditorView;
  #grammar = new Compartment();
  #light = new Compartment();
  #language = "";

  constructor(options: EditorOptions) {
    const submit = { key: "Mod-Enter", run: () => (options.onSubmit(), true) };
    const onUpdate = EditorView.updateListener.of(({ docChanged, changes, state }) => {
      if (!docChanged) return;
      let inserted = 0;
      changes.iterChanges((_from, _to, start, end) => (inserted += end - start));
      options.onChange(state.doc.toString(), inserted > Math.max(1, state.doc.length / 2));
    });
    this.view = new EditorView({
      doc: options.code,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), placeholder(options.placeholder)],
        keymap.of([submit, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        syntaxHighlighting(classHighlighter),
        EditorView.contentAttributes.of({ "aria-label": options.label, "aria-describedby": "editor-keys", tabindex: "0" }),
        [this.#grammar.of([]), this.#light.of([]), onUpdate],
      ],
    });
  }

  /** Undo brings the earlier text back. */
  replace(code: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
  }

  /** The text stays plain if the grammar cannot be downloaded. */
  async setLanguage(language: string): Promise<void> {
    if (language === this.#language) return;
    this.#language = language;
    const grammar = Object.hasOwn(GRAMMARS, language) ? await GRAMMARS[language]().catch(() => []) : [];
    if (language === this.#language) this.view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
  }

  /** Lights one line, counted from 1, and scrolls to it without moving the page. */
  light(number: number | null): void {
    const { view } = this;
    const line = number && number <= view.state.doc.lines ? view.state.doc.line(number) : undefined;
    const lit = line ? EditorView.decorations.of(Decoration.set(Decoration.line({ class: "lit" }).range(line.from))) : [];
    view.dispatch({ effects: this.#light.reconfigure(lit) });
    if (!line) return;
    const [{ top, bottom }, scroller] = [view.lineBlockAt(line.from), view.scrollDOM];
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) scroller.scrollTop = top - scroller.clientHeight / 2;
  }
}
