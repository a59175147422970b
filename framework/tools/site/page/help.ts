// The editor's help with C: completion, a name's meaning under the mouse, and a call's parameters.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { StateField, type EditorState, type Extension, type Text } from '@codemirror/state';
import { hoverTooltip, showTooltip, type Tooltip } from '@codemirror/view';
import { make } from './dom';
import { FONT, PICTURE, SOUND } from './files';
import { declarationsFor, type Declaration } from './headers';
import { setMark } from './marks';

export interface Surroundings {
  header(name: string): string | null;
  fileNames(): string[]; // what the game can load
}

type Lookup = (state: EditorState) => Declaration[];

const KEYWORDS =
  'break case char const continue default else enum false for if return struct switch true typedef void while NULL'.split(
    ' ',
  );
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

// Half-typed code has no syntax tree to speak of, so the text before the cursor is read instead.
function before(state: EditorState, position: number): { code: string; open: string } {
  const text = state.sliceDoc(Math.max(0, position - 4000), position);
  let open = '';
  const code = text.replace(NOT_CODE, (part, at: number) => {
    if (at + part.length === text.length && !/^(["']).*\1$|^\/\*[\s\S]*\*\/$/.test(part)) open = part;
    return ' '.repeat(part.length);
  });
  return { code, open };
}

// The innermost call that is open at the position, and which argument is being typed.
function callAt(state: EditorState, position: number): { name: string; argument: number; start: number } | null {
  const { code, open } = before(state, position);
  if (open.startsWith('/')) return null;
  for (let i = code.length - 1, depth = 0, argument = 0; i >= 0 && !';{}'.includes(code[i]); i--) {
    if (code[i] === ',' && depth === 0) argument++;
    if (code[i] === ')') depth++;
    if (code[i] !== '(') continue;
    if (depth > 0) {
      depth--;
      continue;
    }
    const name = /\w+$/.exec(code.slice(Math.max(0, i - 80), i))?.[0];
    if (name) return { name, argument, start: position - code.length + i - name.length };
    argument = 0;
  }
  return null;
}

function heading({ name, parameters, result = '' }: Declaration, argument = -1): HTMLElement {
  const list = (parameters ?? []).flatMap((parameter, i) => {
    const current = i === argument || (parameter === '...' && argument > i);
    return [i > 0 && ', ', current ? make('b', {}, parameter) : parameter];
  });
  return make('code', {}, result, name, parameters && '(', ...list, parameters && ')');
}

function explain(declaration: Declaration): HTMLElement {
  const title = heading(declaration);
  if (declaration.colour) {
    title.className = 'swatch';
    title.style.setProperty('--colour', declaration.colour);
  }
  const options = declaration.options?.map(({ name }) => `.${name}`).join(' ');
  return make(
    'div',
    { className: 'about' },
    title,
    declaration.about && make('p', {}, declaration.about),
    options && make('p', {}, `Options: ${options}`),
  );
}

function completionOf(declaration: Declaration): Completion {
  const names = declaration.parameters?.map((parameter) => /(\w+|\.\.\.)(?:\[.*|\)\(.*)?$/.exec(parameter)?.[1]);
  const plain = !declaration.about && !declaration.parameters;
  return {
    label: declaration.name,
    detail: names && `(${names.join(', ')})`,
    info: plain ? undefined : () => explain(declaration),
    boost: 1,
  };
}

const FILES_FOR = [
  [/Effect|Music/, SOUND],
  [/Sprite|Object/, PICTURE],
  [/^SetFont$/, FONT],
  [/Room|Map|^LoadLines$/, /\.(room|txt)$/],
];

function complete(context: CompletionContext, lookup: Lookup, around: Surroundings): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { code, open } = before(state, pos);
  const declarations = lookup(state),
    call = callAt(state, pos);
  const kind = FILES_FOR.find(([procedures]) => procedures.test(call?.name ?? ''))?.[1];
  if (open.startsWith('"') && kind) {
    return {
      from: pos - open.length + 1,
      options: around
        .fileNames()
        .filter((name) => kind.test(name))
        .map((label) => ({ label })),
    };
  }
  const [, lead = '', word = ''] =
    /([,(]\s*\.|[A-Za-z_\])]\d*(?:\.|->))?((?<!\w)[A-Za-z_]\w*)?$/.exec(code.slice(-200)) ?? [];
  if (open || (!explicit && !lead && word.length < 2)) return null;

  let options: Completion[];
  if (/^[,(]/.test(lead)) {
    options = declarations.find(({ name }) => name === call?.name)?.options?.map(completionOf) ?? [];
  } else if (lead) {
    const ofOptions = new Set(declarations.flatMap((declaration) => declaration.options ?? []));
    options = declarations.filter((field) => field.kind === 'field' && !ofOptions.has(field)).map(completionOf);
  } else {
    const others = (state.sliceDoc(0, pos - word.length) + ' ' + state.sliceDoc(pos)).replace(NOT_CODE, ' ');
    const words = [...KEYWORDS, ...(others.match(/\b[A-Za-z_]\w+/g) ?? [])];
    options = [
      ...declarations.filter(({ kind }) => kind !== 'field').map(completionOf),
      ...words.map((label) => ({ label })),
    ];
  }
  const unique = new Map(options.reverse().map((option) => [option.label, option]));
  // After a whole name, Enter must start a new line. "Draw" and "Key" also begin many others.
  if (!explicit && unique.has(word) && word !== 'Draw') return null;
  const fitting = [...unique.values()].filter(({ label }) => label.toLowerCase().includes(word.toLowerCase()));
  return { from: pos - word.length, options: fitting };
}

function parametersAt(state: EditorState, lookup: Lookup): Tooltip | null {
  const { head, empty } = state.selection.main;
  const call = empty ? callAt(state, head) : null;
  const declaration = call && lookup(state).find(({ name, parameters }) => name === call.name && parameters?.length);
  if (!call || !declaration) return null;
  return {
    pos: call.start,
    above: true,
    create: () => ({ dom: make('div', { className: 'about parameters' }, heading(declaration, call.argument)) }),
  };
}

export function helpWithC(around: Surroundings): Extension {
  const read = new WeakMap<Text, Declaration[]>();
  const lookup: Lookup = ({ doc }) => {
    if (!read.has(doc))
      read.set(
        doc,
        declarationsFor(doc.toString(), (name) => around.header(name)),
      );
    return read.get(doc) ?? [];
  };
  // It opens with typing, and then follows the cursor until that leaves the call.
  const parameters = StateField.define<Tooltip | null>({
    create: () => null,
    update(shown, change) {
      if (change.effects.some((effect) => effect.is(setMark))) return null; // it would cover the explanation
      const typed =
        change.isUserEvent('input.type') || change.isUserEvent('input.complete') || change.isUserEvent('delete');
      return typed || (shown && (change.selection || change.docChanged)) ? parametersAt(change.state, lookup) : shown;
    },
    provide: (field) => showTooltip.from(field),
  });
  const hover = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word || before(state, word.to).open) return null;
    const isField = /(\.|->)$/.test(state.sliceDoc(Math.max(0, word.from - 2), word.from));
    const fitting = lookup(state).filter(
      ({ name, kind }) => name === state.sliceDoc(word.from, word.to) && (kind === 'field') === isField,
    );
    const declaration = fitting.find(({ about }) => about) ?? fitting[0];
    return declaration
      ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: explain(declaration) }) }
      : null;
  });
  return [
    autocompletion({ override: [(context) => complete(context, lookup, around)], icons: false }),
    parameters,
    hover,
  ];
}
