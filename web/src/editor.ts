// CodeMirror, with lines that can be marked, each with its reason below it.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** The letters that stand for bytes of a file that is not UTF-8; see source_text.hpp. */
export const STAND_INS = /[\u1480-\u14ff]/;

export interface Mark {
  line: number;
  /** From 1, in characters. The word there is underlined. */
  column?: number;
  text: string;
}

const setMarks = StateEffect.define<ReturnType<typeof Decoration.set>>();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((each) => each.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private readonly labels = new Compartment();
  private readonly syntax = new Compartment();

  constructor(
    parent: HTMLElement,
    text: string,
    onChange: (isPasted: boolean) => void,
    submit = () => {},
  ) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        marks,
        indentUnit.of("    "),
        highlightSpecialChars({ addSpecialChars: STAND_INS }),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        // Tab is left alone, so that the keyboard can leave the editor.
        keymap.of([
          { key: "Mod-Enter", run: () => (submit(), true) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions, changes }) => {
          let keepsNothing = true;
          changes.iterGaps(() => (keepsNothing = false));
          if (docChanged)
            onChange(keepsNothing && transactions.some((each) => each.isUserEvent("input.paste")));
        }),
        this.labels.of([]),
        this.syntax.of([]),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings back what it replaces. */
  set text(insert: string) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      effects: setMarks.of(Decoration.none),
    });
  }

  label(name: string, hint: string): void {
    const labels = [
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.labels.reconfigure(labels) });
  }

  highlight(syntax: Extension): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
  }

  /** The first is the likeliest. */
  mark(wanted: Mark[]): void {
    const { doc } = this.view.state;
    const ranges = wanted.flatMap(({ line, column, text }, at) => {
      const place = doc.line(Math.min(line, doc.lines));
      const rank = at === 0 ? "likeliest" : "later";
      const start = place.from + [...place.text].slice(0, (column ?? 1) - 1).join("").length;
      const word = column ? /^\S*/.exec(doc.sliceString(start, place.to))?.[0] : "";
      return [
        Decoration.line({
          class: `marked ${rank}`,
          attributes: { "data-line": String(line), "data-reason": text },
        }).range(place.from),
        ...(word ? [Decoration.mark({ class: "at-fault" }).range(start, start + word.length)] : []),
      ];
    });
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /** Scrolls the editor alone, and leaves the page where it is. */
  reveal(line: number): void {
    const { view } = this;
    const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const scroll = () =>
      (view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 3);
    view.dispatch({ selection: { anchor: from } });
    scroll();
    // Heights are only estimates until the lines have been drawn.
    view.requestMeasure({ read() {}, write: scroll });
  }
}
