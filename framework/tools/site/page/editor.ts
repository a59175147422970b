// CodeMirror, with a state for each file, so that each keeps its cursor and its undo.

import { acceptCompletion, closeCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { Annotation, countColumn, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type Command,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { helpWithC, type Surroundings } from './help';
import { marks, positionOf, setMark, type Mark } from './marks';

// The classes are those of the listings, in style.css.
const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.string, tags.character, tags.escape], class: 'string' },
  { tag: [tags.keyword, tags.processingInstruction, tags.bool, tags.null], class: 'keyword' },
  { tag: tags.typeName, class: 'type' },
  { tag: tags.number, class: 'number' },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: 'call' },
]);

function decorateMatches(
  regexp: RegExp,
  decorate: ConstructorParameters<typeof MatchDecorator>[0]['decorate'],
): Extension {
  const matcher = new MatchDecorator({ regexp, decorate });
  return ViewPlugin.define(
    (view) => ({
      decorations: matcher.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.decorations = matcher.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

// A line that is too long goes on further in than it began.
const hangingIndent = decorateMatches(/^ +/g, (add, from, _, [blanks]) =>
  add(from, from, Decoration.line({ attributes: { style: `--indent: ${Math.min(countColumn(blanks, 4), 24)}ch` } })),
);

const rulesColours = decorateMatches(
  /(#[\dA-F]{6}\b)|(^=+$|^\(.*\)$)|(^[A-Z]{4,}$|->)/g,
  (add, from, to, [, colour, comment]) =>
    add(
      from,
      to,
      Decoration.mark(
        colour
          ? { class: 'colour', attributes: { style: `--colour: ${colour}` } }
          : { class: comment ? 'comment' : 'keyword' },
      ),
    ),
);

// Tab after some code types blanks there, as in any text; elsewhere it indents whole lines.
const tab: Command = (view) => {
  const { head, empty } = view.state.selection.main,
    line = view.state.doc.lineAt(head);
  if (!empty || view.state.readOnly || line.text.slice(0, head - line.from).trim() === '') return indentMore(view);
  view.dispatch(view.state.replaceSelection(' '.repeat(4 - ((head - line.from) % 4))));
  return true;
};

// By itself, CodeMirror lets Tab leave for only two seconds, and not if Escape has closed a list.
const tabLeavesAfterEscape = EditorView.domEventObservers({
  keyup({ key }, view) {
    if (key === 'Escape') view.setTabFocusMode(60_000);
  },
});

const notTyped = Annotation.define<boolean>();

export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly scrolls = new Map<string, ReturnType<EditorView['scrollSnapshot']>>();
  private path = '';

  constructor(
    parent: HTMLElement,
    private readonly around: Surroundings,
    private readonly onTyped: (path: string, text: string) => void,
  ) {
    parent.replaceChildren();
    this.view = new EditorView({ parent });
  }

  private extensions(path: string): Extension {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return [
      /\.[ch]$/.test(name)
        ? [
            cpp(),
            syntaxHighlighting(colours),
            indentOnInput(),
            helpWithC(this.around),
            EditorView.lineWrapping,
            hangingIndent,
          ]
        : [],
      name === 'lesson.txt' ? [rulesColours, EditorView.lineWrapping] : [],
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      drawSelection(),
      bracketMatching(),
      history(),
      marks,
      indentUnit.of('    '),
      keymap.of([
        { key: 'Mod-Enter', run: () => true }, // the page's: it runs the game
        { key: 'Tab', run: (view) => acceptCompletion(view) || tab(view), shift: indentLess },
        ...searchKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      tabLeavesAfterEscape,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': `${name}. To leave the editor, press Escape and then Tab.` }),
      EditorView.updateListener.of((update) => {
        if (update.transactions.some((change) => change.docChanged && !change.annotation(notTyped)))
          this.onTyped(path, update.state.doc.toString());
      }),
    ];
  }

  private stateOf(path: string): EditorState | undefined {
    return path === this.path ? this.view.state : this.states.get(path);
  }

  private change(path: string, change: TransactionSpec): void {
    const state = this.stateOf(path);
    if (path === this.path) this.view.dispatch(change);
    else if (state) this.states.set(path, state.update(change).state);
  }

  // Gives a file its text. For one that is open, this is a change that can be undone.
  set(path: string, text: string): void {
    const old = this.stateOf(path)?.doc.toString();
    text = text.replace(/\r\n?/g, '\n');
    if (old === undefined) this.states.set(path, EditorState.create({ doc: text, extensions: this.extensions(path) }));
    if (old === undefined || old === text) return;
    let start = 0,
      end = 0;
    while (start < old.length && old[start] === text[start]) start++;
    while (end < Math.min(old.length, text.length) - start && old.at(-1 - end) === text.at(-1 - end)) end++;
    const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
    this.change(path, { changes, annotations: [notTyped.of(true), isolateHistory.of('full')] });
  }

  show(path: string): void {
    const state = this.states.get(path);
    if (path === this.path || !state) return;
    this.states.set(this.path, this.view.state);
    this.scrolls.set(this.path, this.view.scrollSnapshot());
    this.path = path;
    this.view.setState(state);
    this.view.scrollDOM.scrollTo(0, 0);
    this.view.dispatch({ effects: this.scrolls.get(path) });
  }

  // There is one mark at most, in all the files.
  mark(mark: Mark | null): void {
    if (mark) closeCompletion(this.view);
    for (const path of this.states.keys())
      if (path) this.change(path, { effects: setMark.of(mark?.problem.file === path ? mark : null) });
  }

  // Brings the mark in the file that is shown into sight, and perhaps the cursor to it.
  reveal(mark: Mark, withCursor: boolean): void {
    const position = positionOf(this.view.state, mark.problem);
    const effects = EditorView.scrollIntoView(position, { y: 'nearest', yMargin: 120 });
    this.view.dispatch({ effects, selection: withCursor ? { anchor: position } : undefined });
    if (withCursor) this.focus();
  }

  focus(): void {
    this.view.focus();
  }
}
