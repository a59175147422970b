// Starting a game of one's own.

import { ask, make } from './dom';
import { bytesOf, gameFiles } from './files';
import { workIsStored } from './keeping';
import { course, siteAddress, type Files } from './shipped';
import type { Work } from './work';

const PLAIN = 'plain'; // no lesson has such a name

export function gameAddress(name: string): string {
  const address = siteAddress('game.html');
  address.searchParams.set('name', name);
  return address.href;
}

// `lesson` is chosen at first, if it is given. A lesson is taken as the learner has left it.
export async function askForNewGame(work: Work, lesson = ''): Promise<void> {
  if (!workIsStored())
    throw new Error('A new game needs a place to be kept, and this browser has none for the site just now.');
  const taken = await work.games();
  let suggestion = 'my-game';
  for (let number = 2; taken.includes(suggestion); number++) suggestion = `my-game-${number}`;
  const name = make('input', { value: suggestion, required: true, maxLength: 60, spellcheck: false });
  const lessons = course().lessons.map(({ name, title }) => make('option', { value: name }, title));
  const from = make('select', {}, make('option', { value: '' }, 'A blank game'),
    make('option', { value: PLAIN }, 'A plain C program, with a console'), ...lessons);
  from.value = lesson;

  ask('New game', [make('label', {}, 'Its name', name), make('label', {}, 'Start from', from)], 'Make it', async () => {
    const folder = `/course/lessons/${from.value}`;
    const files: Files = from.value && from.value !== PLAIN
      ? gameFiles(folder, await work.files(folder))
      : new Map([['lesson.c', bytesOf(from.value ? course().blankProgram : course().blankGame)]]);
    await work.newGame(name.value.trim(), files);
    location.href = gameAddress(name.value.trim());
  });
  name.select();
}
