// CodeMirror, with marked lines that have their reasons below them, and a view of a fix as a diff.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  selectAll,
} from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { diff, unifiedMergeView } from "@codemirror/merge";
import {
  ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  Text,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Mark {
  line: number;
  /** From 1, in characters. */
  column: number;
  /** What to underline from there. If it is empty, that is the rest of the line. */
  marked: string;
  text: string;
  isGuess: boolean;
}

export interface Change {
  /** The text that it took the place of, if it kept none of that. */
  replaced?: string;
  isPasted: boolean;
}

const COMMON = [
  lineNumbers(),
  highlightSpecialChars(),
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
];

const setReasons = StateEffect.define<ReturnType<typeof Decoration.set>>();
const reasons = StateField.define({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((each) => each.is(setReasons))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

function changesBetween(before: string, after: string): ChangeSet {
  const changes = diff(before, after, { scanLimit: 5000 });
  return ChangeSet.of(
    changes.map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: after.slice(fromB, toB),
    })),
    before.length,
  );
}

/** Scrolls the editor alone, and leaves the page where it is. */
function scrollTo(view: EditorView, line: number): void {
  const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  const scroll = () =>
    (view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 3);
  scroll();
  // Heights are only estimates until the lines have been drawn.
  view.requestMeasure({ read() {}, write: scroll });
}

export class Editor {
  private readonly view: EditorView;
  private preview?: EditorView;
  /** Called when the learner types or pastes into the view of a diff. */
  onLeaveDiff = () => {};
  private readonly labels = new Compartment();
  private readonly syntax = new Compartment();

  constructor(
    private readonly parent: HTMLElement,
    text: string,
    onChange: (change: Change) => void,
    submit = () => {},
  ) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        COMMON,
        history(),
        reasons,
        indentUnit.of("    "),
        // After Escape, Tab leaves the editor.
        keymap.of([
          { key: "Mod-Enter", run: () => (submit(), true) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions, changes, startState }) => {
          let keepsNothing = true;
          changes.iterGaps(() => (keepsNothing = false));
          if (!docChanged) return;
          onChange({
            replaced: keepsNothing ? startState.doc.toString() : undefined,
            isPasted: keepsNothing && transactions.some((each) => each.isUserEvent("input.paste")),
          });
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
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Changes only what differs, as one step that Undo takes back. */
  edit(text: string): void {
    this.view.dispatch({
      changes: changesBetween(this.text, text),
      annotations: isolateHistory.of("full"),
    });
  }

  focus(): void {
    this.view.focus();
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

  /** The marks are of `about`. If the text has changed since, they follow it, without their reasons. */
  mark(wanted: Mark[], about = this.text): void {
    const old = Text.of(about.split("\n"));
    const changes = changesBetween(about, this.text);
    const diagnostics: Diagnostic[] = [];
    const lines = wanted.map(({ line, column, marked, text, isGuess }, at) => {
      const place = old.line(Math.min(line, old.lines));
      const from = place.from + [...place.text].slice(0, column - 1).join("").length;
      const to = marked ? Math.min(from + marked.length, place.to) : place.to;
      const start = this.view.state.doc.lineAt(changes.mapPos(place.from, 1)).from;
      if (!changes.empty) return Decoration.line({ class: "stale" }).range(start);
      if (text) diagnostics.push({ from, to, severity: isGuess ? "info" : "error", message: text });
      const rank = at === 0 ? "likeliest" : "later";
      return Decoration.line({
        class: `marked ${rank} ${isGuess ? "guess" : ""}`,
        attributes: { "data-line": String(line), ...(text && { "data-reason": text }) },
      }).range(start);
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics), {
      effects: setReasons.of(Decoration.set(lines, true)),
    });
  }

  /** The caret stays where it is. */
  scrollTo(line: number): void {
    scrollTo(this.preview ?? this.view, line);
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from } });
    this.scrollTo(line);
    this.focus();
  }

  /** The editor comes back, and takes the text at the place where it was meant to go. */
  private leaveDiff({ state }: EditorView, text: string, userEvent: string): boolean {
    const changes = changesBetween(state.doc.toString(), this.text);
    const { from, to } = state.selection.main;
    const anchor = changes.mapPos(from, -1);
    this.onLeaveDiff();
    this.view.dispatch({
      selection: { anchor, head: from === to ? anchor : changes.mapPos(to, 1) },
    });
    this.focus();
    if (text) this.view.dispatch(this.view.state.replaceSelection(text), { userEvent });
    return true;
  }

  /** Shows how this text differs from the editor's, in its place. With none, the editor comes back. */
  showDiff(text?: string): void {
    this.preview?.destroy();
    this.preview = undefined;
    this.parent.classList.toggle("shows-diff", text !== undefined);
    if (text === undefined) return;
    const { state } = this.view;
    this.preview = new EditorView({
      parent: this.parent,
      doc: text,
      extensions: [
        COMMON,
        EditorState.readOnly.of(true),
        keymap.of([{ key: "Mod-a", run: selectAll }]),
        EditorView.domEventHandlers({
          paste: ({ clipboardData }, view) =>
            this.leaveDiff(view, clipboardData?.getData("text/plain") ?? "", "input.paste"),
          beforeinput: ({ data, inputType }, view) =>
            this.leaveDiff(
              view,
              data ?? (inputType.startsWith("insert") ? "\n" : ""),
              "input.type",
            ),
        }),
        unifiedMergeView({ original: state.doc, mergeControls: false }),
        this.syntax.get(state) ?? [],
        this.labels.get(state) ?? [],
      ],
    });
  }
}
