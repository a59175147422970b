// Starts the game in a page that single_page.ts has made. What it saves is kept in localStorage.

import { element, pauseBehindLicences, remark, show, showEnd, stageParts } from '../../platform/web/labels';
import { decodeFiles, type Files, fromBase64 } from '../site/page/shipped';
import type { StudioEvents } from './contract';
import { type GivenGame, toBase64 } from './single_page';

const game = JSON.parse(element('game').textContent) as GivenGame;
const usualTitle = document.title;
const STORAGE = `pulka:${usualTitle}:`;

// A file is in base64 after a "+", or is "-" if the game has removed it.
function addStored(files: Files): void {
  try {
    for (const [key, text] of Object.entries(localStorage) as [string, string][]) {
      if (!key.startsWith(`${STORAGE}/`)) continue;
      if (text === '-') files.delete(key.slice(STORAGE.length));
      else files.set(key.slice(STORAGE.length), fromBase64(text.slice(1)));
    }
  } catch {
    // The browser forbids storage, which is told if the game tries to save.
  }
}

function store(path: string, bytes: Uint8Array | null): void {
  try {
    localStorage.setItem(STORAGE + path, bytes ? `+${toBase64(bytes)}` : '-');
  } catch {
    remark('This browser does not let the page save anything, or has no room left.');
  }
}

const ignore = () => undefined;
const on: StudioEvents = {
  compiler: ignore, building: ignore, slip: ignore, report: ignore, note: ignore, usesTab: ignore,
  plain: ignore, console: ignore, lines: ignore,
  hint: (text) => show('hint', text),
  title: (title) => (document.title = title || usualTitle),
  printed: (text) => console.log(text.replace(/\n$/, '')),
  trouble: remark,
  wrote: store,
  state({ paused }) {
    if (paused && element('message').hidden) showEnd();
  },
  problem(problem) {
    const place = problem?.file ? `${problem.file.split('/').at(-1)}:${problem.line}: ` : '';
    show('message', problem && `The game has stopped: ${place}${problem.message}`);
  },
};

async function start(): Promise<void> {
  const files = await decodeFiles(game.files);
  addStored(files);
  const studio = await pulkaStudio({ ...stageParts(), source: game.source, files, on });
  pauseBehindLicences(studio);
  // The game merges its saved values with those that another tab has stored.
  window.addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(`${STORAGE}/data/`) && newValue?.startsWith('+')) studio.write(key.slice(STORAGE.length), fromBase64(newValue.slice(1)));
  });
}

start().catch((error: Error) => show('message', `The game cannot start: ${error.message}`));
