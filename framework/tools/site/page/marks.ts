// A mistake or a slip in the editor: its line is tinted, and its explanation stands under it.

import { StateEffect, StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { make } from './dom';
import type { Problem } from './runtime';

export interface Mark {
  kind: 'problem' | 'slip';
  problem: Problem;
}

class Explanation extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const { line, message, details } = this.mark.problem;
    const more =
      details &&
      make(
        'details',
        { ontoggle: () => view.requestMeasure() },
        make('summary', {}, "The compiler's own words"),
        make('pre', {}, details),
      );
    return make(
      'div',
      { className: `explanation ${this.mark.kind}` },
      make('div', {}, `Line ${line}: ${message}`, more),
    );
  }
}

// A column counts letters, where the editor counts UTF-16.
export function positionOf(state: EditorState, { line, column }: Problem): number {
  const { from, text } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
  return from + (column > 0 ? [...text].slice(0, column - 1).join('').length : Math.max(text.search(/\S/), 0));
}

function decorate(state: EditorState, mark: Mark): Range<Decoration>[] {
  const position = positionOf(state, mark.problem),
    line = state.doc.lineAt(position);
  const from = Math.max(line.from, Math.min(position, line.to - 1));
  const to = mark.problem.column > 0 ? Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to)) : line.to;
  return [
    Decoration.line({ class: mark.kind }).range(line.from),
    ...(to > from ? [Decoration.mark({ class: 'place' }).range(from, to)] : []),
    Decoration.widget({ widget: new Explanation(mark), block: true, side: 1 }).range(line.to),
  ];
}

export const setMark = StateEffect.define<Mark | null>();

// A mark moves with its line until the next run.
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, change) {
    for (const effect of change.effects)
      if (effect.is(setMark)) return Decoration.set(effect.value ? decorate(change.state, effect.value) : [], true);
    return shown.map(change.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
