// What is round the game's picture: its title, its tools' buttons, the solver, and what it prints.

import { attempt, fill, find, findAll } from './dom';
import type { Studio, StudioState, Tool } from './runtime';

const MOST_PRINTED = 20_000; // letters
const PAUSE = 'M3 2h4v12H3zM9 2h4v12H9z';
const GO_ON = 'M4 2v12l10-6z';

export class GamePanel {
  readonly canvas = find<HTMLCanvasElement>('#canvas');
  readonly stage = find('#stage');
  private readonly stopped = find('#stopped');
  private readonly output = find('#printed pre');
  private printed = '';
  private outputIsDue = false;
  private studio: Studio | null = null;

  constructor() {
    this.setUsesTab(false);
    find('#enlarge').onclick = () => attempt(() => this.stage.requestFullscreen().then(() => this.focus()));
    find('#printed button').onclick = () => this.clear();
  }

  connect(studio: Studio): void {
    this.studio = studio;
    document.body.classList.add('playing');
    for (const tool of findAll('[data-tool]')) this.connectTool(tool, studio);
    find('#stop').onclick = () => {
      studio.stop();
      this.stopped.hidden = false;
    };
    this.stopped.onclick = () => this.focus();
    this.canvas.onfocus = () => this.start();
  }

  // Rewind and Step go on for as long as they are held, by the mouse or by a key.
  private connectTool(element: HTMLElement, studio: Studio): void {
    const tool = element.dataset.tool as Tool;
    let held = false;
    const hold = (down: boolean) => {
      if (down) this.start();
      if (down !== held) studio.press(tool, down);
      held = down;
    };
    const repeats = tool === 'back' || tool === 'forward';
    element.onclick = ({ detail }) => {
      if (repeats && detail > 0) return;
      if (tool === 'restart') this.clear();
      hold(true);
      hold(false);
      if (detail > 0) this.canvas.focus({ preventScroll: true }); // after a click, the keys are the game's
    };
    if (!repeats) return;
    element.onpointerdown = (event) => event.button === 0 && hold(true);
    element.onpointerup = element.onpointerleave = element.onpointercancel = element.onblur = () => hold(false);
    element.onkeydown = element.onkeyup = (event) => {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      hold(event.type === 'keydown');
    };
  }

  start(): void {
    if (!this.stopped.hidden) this.studio?.start();
    this.stopped.hidden = true;
  }

  focus(): void {
    this.start();
    this.canvas.focus();
  }

  // A game with a use for Tab keeps that key while it is played, as the editor does.
  setUsesTab(uses: boolean): void {
    this.canvas.ariaLabel = `The game. ${uses ? 'Shift+Tab' : 'Tab'} leaves it.`;
    find('#way-out').hidden = !uses;
  }

  showHint(text: string): void {
    find('#hint').textContent = text;
  }

  showNote(text: string): void {
    fill(find('#note'), text);
    find('#note').classList.toggle('good', text.startsWith('✓'));
  }

  // Says over the picture why there is no game to play; '' takes it away.
  cover(text: string): void {
    if (find('#cover').textContent !== text) fill(find('#cover'), text);
  }

  showState(state: StudioState): void {
    for (const tool of ['slow', 'watches', 'grid'] as const)
      find(`[data-tool="${tool}"]`).ariaPressed = String(state[tool]);
    const pause = find('[data-tool="pause"]');
    if (pause.classList.contains('on') === state.paused) return;
    pause.classList.toggle('on', state.paused);
    find('span', pause).textContent = state.paused ? 'Go on' : 'Pause';
    pause.querySelector('path')?.setAttribute('d', state.paused ? GO_ON : PAUSE);
  }

  // A game may print in every frame, so the page is changed only now and then.
  print(text: string): void {
    this.printed = (this.printed + text).slice(-MOST_PRINTED);
    if (this.outputIsDue) return;
    this.outputIsDue = true;
    setTimeout(() => {
      const { scrollHeight, scrollTop, clientHeight } = this.output;
      this.outputIsDue = false;
      if (this.printed) find('#printed').hidden = false;
      this.output.textContent = this.printed;
      if (scrollHeight - scrollTop - clientHeight < 20) this.output.scrollTop = this.output.scrollHeight;
    }, 80);
  }

  clear(): void {
    this.printed = '';
    this.output.textContent = '';
  }

  async solve(level: number | null, watch: boolean): Promise<void> {
    this.start();
    this.clear();
    this.print('Solving…\n');
    const answer = await this.studio?.solve(level, watch);
    this.clear();
    this.output.textContent = this.printed = answer ?? '';
    find('#printed').hidden = false;
    find(watch ? '#canvas' : '#printed').scrollIntoView({ block: 'nearest' });
  }
}
