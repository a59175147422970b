// The console of a plain C program: its lines, the line that is being typed, and its buttons.

import { attempt, fill, find, make } from './dom';
import type { ConsoleState, ScreenChange, Span, Studio } from './runtime';

const STATES: Record<ConsoleState, string> = {
  none: '',
  runs: 'Running…',
  waits: 'Type a line, and press Enter',
  ended: 'Ended with status ',
  failed: 'Stopped at a mistake',
  stopped: 'Stopped',
};

function nodeOf({ text, color = '', background = '', classes = '' }: Span): Node | string {
  if (!color && !background && !classes) return text;
  const span = make('span', { className: classes }, text);
  Object.assign(span.style, { color, background });
  return span;
}

export class ConsolePanel {
  readonly element = find('#console');
  private readonly glass = find('#glass');
  private readonly lines = find('#lines');
  private readonly line = find<HTMLInputElement>('#line');
  private readonly words = find<HTMLInputElement>('#arguments');
  private studio: Studio | null = null;
  private state: ConsoleState = 'none';
  private status = 0;
  private delay = ''; // why the program has not started yet

  constructor() {
    find('#command').onsubmit = (event) => {
      event.preventDefault();
      find('#run').click();
    };
    find('#typing').onsubmit = (event) => {
      event.preventDefault();
      this.send(`${this.line.value}\n`);
    };
    this.line.onpaste = (event) => this.paste(event);
    this.glass.onkeydown = (event) => this.onKey(event);
    this.glass.onclick = () => getSelection()?.type !== 'Range' && this.line.focus({ preventScroll: true });
    const buttons = {
      '#end-input': () => this.endInput(),
      '#interrupt': () => this.studio?.interrupt(),
      '#enlarge-console': () => (document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen()),
    };
    for (const [id, act] of Object.entries(buttons))
      find(id).onclick = () => {
        attempt(act);
        this.focus();
      };
    this.refresh();
  }

  connect(studio: Studio): void {
    this.studio = studio;
  }

  focus(): void {
    this.line.focus();
  }

  setArguments(words: string): void {
    this.words.value = words;
  }

  // Stops the old run, and gives the next one its arguments.
  prepare(studio: Studio): void {
    if (!studio.setArguments(this.words.value)) throw new Error('In the arguments, a quote is opened and never closed.');
    studio.interrupt();
    this.line.value = '';
  }

  private send(text: string): void {
    if (!this.line.readOnly && text) this.studio?.type(text);
    this.line.value = '';
    this.glass.scrollTop = this.glass.scrollHeight;
  }

  private endInput(): void {
    this.send(this.line.value);
    if (!this.line.readOnly) this.studio?.type('');
  }

  // A field of one line would run several together.
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').replace(/\r\n?/g, '\n') ?? '';
    if (!pasted.includes('\n') || this.line.readOnly) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.line;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split('\n');
    const unfinished = lines.pop() ?? '';
    for (const line of lines) this.send(`${line}\n`);
    this.line.value = unfinished;
  }

  // By the key's place too, so that they work in any alphabet. With a selection, Ctrl+C copies.
  private onKey(event: KeyboardEvent): void {
    if (!event.ctrlKey || event.altKey || event.shiftKey) return;
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const selects = getSelection()?.type === 'Range' || this.line.selectionStart !== this.line.selectionEnd;
    if (key === 'KeyD') this.endInput();
    else if (key === 'KeyC' && !selects) this.studio?.interrupt();
    else return;
    event.preventDefault();
  }

  // It follows the last line, unless the learner has scrolled back.
  showLines({ dropped, kept, lines, isCut }: ScreenChange): void {
    const { scrollHeight, scrollTop, clientHeight } = this.glass;
    for (const [i, line] of [...this.lines.children].entries()) if (i < dropped || i >= dropped + kept) line.remove();
    this.lines.append(...lines.map((spans) => make('div', {}, ...spans.map(nodeOf))));
    find('#cut').hidden = !isCut;
    if (scrollHeight - scrollTop - clientHeight < 30) this.glass.scrollTop = this.glass.scrollHeight;
  }

  showState(state: ConsoleState, status: number): void {
    [this.state, this.status] = [state, status];
    this.refresh();
  }

  showDelay(text: string): void {
    this.delay = text;
    this.refresh();
  }

  // The field is never disabled, which would take the focus from it and close a phone's keyboard.
  private refresh(): void {
    const state = this.delay ? 'builds' : this.state === 'ended' && this.status !== 0 ? 'failed' : this.state;
    const runs = state === 'runs' || state === 'waits';
    const words = this.delay || STATES[this.state] + (this.state === 'ended' ? this.status : '');
    this.element.dataset.state = state;
    if (find('#run-state').textContent !== words) fill(find('#run-state'), words);
    this.line.readOnly = !runs && state !== 'builds';
    for (const id of ['#end-input', '#interrupt']) find<HTMLButtonElement>(id).disabled = !runs;
  }
}
