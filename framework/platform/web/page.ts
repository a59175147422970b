// Starts the game in a page that `pulka export` has made.

import type { GameCalls, Page } from './calls';
import { GameCanvas } from './canvas';
import { CarriedFiles, fromBase64 } from './carried';
import { element, pauseBehindLicences, remark, show, showEnd, stageParts } from './labels';
import { unicodeImports } from './unicode';

/** What tools/export/web.c puts in the page. The code is packed by zlib. */
interface ExportedGame { name: string; code: string; files: { name: string; data: string }[] }

/** What library.js asks of this page alone. The studio has its own imports in their place. */
interface ExportedPage extends Page {
  files: CarriedFiles;
  unicodeImports: typeof unicodeImports;
  end(): void;
}

type Started = GameCalls & { ccall(name: string, result: null, types: string[], values: unknown[]): void };

const game = JSON.parse(element('game').textContent) as ExportedGame;
const usualTitle = document.title;
let shownTitle = '';

const page: ExportedPage = {
  ...stageParts(),
  isEmbedded: false,
  files: new CarriedFiles(game.name, game.files),
  unicodeImports,
  hint: (text) => show('hint', text),
  setTitle(title) {
    if (title !== shownTitle) document.title = title || usualTitle;
    shownTitle = title;
  },
  maySound(wanted) {
    if (wanted || canvas.touched) element('sound').hidden = canvas.touched;
    return canvas.touched;
  },
  stop(message) {
    canvas.rest();
    show('message', message);
    element('sound').hidden = true;
  },
  end() {
    page.stop('');
    showEnd();
  },
  // A crash, unlike a mistake that Pulka notices, has no words of its own.
  guarded(work) {
    try {
      work();
    } catch (error) {
      if (!canvas.isPlaying) return;
      page.stop(`The game has stopped: ${(error as Error).message}.\nIts author can find the line by playing it with "pulka run".`);
      (settings as unknown as Started)._web_leave();
    }
  },
};

const settings = {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
    const packed = new Blob([fromBase64(game.code)]).stream();
    new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer()
      .then((code) => WebAssembly.instantiate(code, imports))
      .then(({ instance }) => done(instance), (error: Error) => settings.onAbort(error.message));
    return {};
  },
  printErr(text: string) {
    console.warn(text);
    remark(text);
  },
  onAbort: (cause: string) => canvas.isPlaying || page.stop(`The game cannot start: ${cause}`),
  onRuntimeInitialized() {
    canvas.play();
    const seed = Math.floor(Math.random() * 2 ** 53);
    page.guarded(() => (settings as unknown as Started).ccall('web_start', null, ['string', 'number'], [game.name, seed]));
    pauseBehindLicences({ stop: () => canvas.pause(), start: () => canvas.play() });
  },
};

const canvas: GameCanvas = new GameCanvas(page, settings);
