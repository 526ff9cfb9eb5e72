// The solution's editor.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const GRAMMARS: Record<string, () => Promise<Extension>> = {
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  c: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  rust: async () => (await import("@codemirror/lang-rust")).rustLanguage,
};

/** A change of up to this many characters is typing, even in an empty editor. */
const SHORT_TEXT = 8;

export interface EditorOptions {
  code: string;
  label: string;
  placeholder: string;
  /** Whether a text is only an example, which anything that is pasted replaces. */
  isSample(code: string): boolean;
  /** `isWhole` if most of the text has just been put in or taken out at once. */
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
    const onUpdate = EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
      if (!docChanged) return;
      let kept = 0;
      changes.iterGaps((_before, _after, length) => (kept += length));
      const longest = Math.max(startState.doc.length, state.doc.length);
      options.onChange(state.doc.toString(), longest - kept > Math.max(SHORT_TEXT, kept));
    });
    const replaceSample = EditorState.transactionFilter.of((transaction) => {
      const [{ doc }, insert] = [transaction.startState, pastedText(transaction)];
      if (!insert || !options.isSample(doc.toString())) return transaction;
      return { changes: { from: 0, to: doc.length, insert }, selection: { anchor: insert.length }, userEvent: "input.paste", scrollIntoView: true };
    });
    this.view = new EditorView({
      doc: options.code,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), placeholder(options.placeholder)],
        keymap.of([submit, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        syntaxHighlighting(classHighlighter),
        EditorView.contentAttributes.of({ "aria-label": options.label, "aria-describedby": "editor-keys", tabindex: "0" }),
        [this.#grammar.of([]), this.#light.of([]), onUpdate, replaceSample],
      ],
    });
  }

  /** Undo brings the earlier text back. */
  replace(code: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code }, annotations: isolateHistory.of("full") });
  }

  /** Makes the text into `code`, and leaves alone what the two begin and end with. Undo takes that back. */
  change(code: string): void {
    const old = this.view.state.doc.toString();
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === code[from]) from++;
    while (kept < Math.min(old.length, code.length) - from && old.at(-1 - kept) === code.at(-1 - kept)) kept++;
    this.view.dispatch({ changes: { from, to: old.length - kept, insert: code.slice(from, code.length - kept) }, annotations: isolateHistory.of("full") });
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

/** What was pasted or dropped in, if anything. A phone's keyboard may type its clipboard, several lines at once. */
function pastedText(transaction: Transaction): string {
  let text = "";
  transaction.changes.iterChanges((_from, _to, _start, _end, inserted) => (text += inserted.toString()));
  const isPasted = transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");
  return isPasted || (transaction.isUserEvent("input.type") && text.trim().includes("\n")) ? text : "";
}
