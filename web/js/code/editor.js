// The editor, as CodeMirror. The page's Go code owns the text, and hears of each change.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

/** @type {Record<string, () => import("@codemirror/language").LanguageSupport>} */
const languages = { python, javascript, c: cpp, cpp, java, go };

// CodeMirror puts its rules in a style element, which the security policy forbids.
// For a root that has no head it makes a constructed sheet, which is allowed.
const headless = {
  ownerDocument: document,
  get adoptedStyleSheets() {
    return document.adoptedStyleSheets;
  },
  set adoptedStyleSheets(sheets) {
    document.adoptedStyleSheets = sheets;
  },
};
const { mount } = StyleModule;
StyleModule.mount = (_, modules) => mount(/** @type {any} */ (headless), modules);

/** @type {import("@codemirror/state").StateEffectType<number>} a line's number, or 0 for none */
const blame = StateEffect.define();
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks a change that the page made itself. */
const fromPage = Annotation.define();

/** Tab indents only once the user has begun to edit, and until Escape. So it never traps one who is passing through. */
let tabIndents = false;

/** @param {{onChange: (key: string, text: string) => void, onRun: () => void}} page */
function open({ onChange, onRun }) {
  const view = new EditorView();
  /** @type {Map<string, EditorState>} each text that was shown, with its own history */
  const states = new Map();
  let shownKey = "";
  // The page would take code that holds an array for a board to import. It cannot tell by the
  // event's target, which the editor has redrawn by then.
  for (const event of ["paste", "dragover", "drop"]) view.dom.addEventListener(event, (e) => e.stopPropagation());

  /** @type {(key: string, language: string, doc: string) => EditorState} */
  const stateOf = (key, language, doc) => {
    const keys = [
      { key: "Mod-Enter", run: () => (onRun(), true) },
      { key: "Tab", run: () => tabIndents && indentMore(view), shift: () => tabIndents && indentLess(view) },
    ];
    const extensions = [
      languages[language](),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      blamedLine,
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ id: "code", "aria-label": "Your solution", "aria-describedby": "code-keys", tabindex: "0" }),
      EditorView.domEventObservers({
        keydown(event) {
          if (event.key !== "Tab" && event.key !== "Shift") tabIndents = event.key !== "Escape";
        },
        pointerdown: () => void (tabIndents = true),
        blur: () => void (tabIndents = false),
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((t) => t.annotation(fromPage))) onChange(key, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  };

  /** @param {import("@codemirror/view").Command} command */
  const action = (command) => () => void command(view);

  return {
    /**
     * Puts the editor in an element, unless it is there.
     * @param {HTMLElement} parent
     */
    attach(parent) {
      if (view.dom.parentElement !== parent) parent.append(view.dom);
    },
    /**
     * Shows the text kept under a key. Where that differs from the one last shown, Undo brings that back.
     * @type {(key: string, language: string, text: string) => void}
     */
    show(key, language, text) {
      if (key !== shownKey) {
        states.set(shownKey, view.state);
        view.setState(states.get(key) ?? stateOf(key, language, text));
        shownKey = key;
      }
      if (view.state.doc.toString() === text) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: fromPage.of(true) });
    },
    /** @param {number} line 0 for none */
    blame: (line) => view.dispatch({ effects: blame.of(line) }),
    /** @param {number} line */
    goTo(line) {
      const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      view.focus();
    },
    canUndo: () => undoDepth(view.state) > 0,
    canRedo: () => redoDepth(view.state) > 0,
    undo: action(undo),
    redo: action(redo),
    indent: action(indentMore),
    outdent: action(indentLess),
  };
}

window.rookery[BUNDLE] = { open };
