// The front page's script: how far the learner is, their games, and their course as a zip.

import { ask, attempt, button, chooseFiles, fill, find, findAll, make, notice, onActions } from './dom';
import { downloadCourse, openWorkWithNotices } from './keeping';
import { askForNewGame, gameAddress } from './new_game';
import { course } from './shipped';
import { startOffline, type Work } from './work';

async function showProgress(work: Work): Promise<void> {
  const progress = await work.progress(),
    cards = findAll<HTMLAnchorElement>('.gallery a');
  const lessons = course().lessons.map((lesson, i) => ({
    ...lesson,
    card: cards[i],
    done: progress.get(lesson.name) ?? [],
  }));
  for (const { card, tasks, done } of lessons) {
    const ticks = Array.from({ length: tasks }, (_, i) => make('i', { className: done.includes(i + 1) ? 'done' : '' }));
    card.querySelector('.ticks')?.remove();
    card.append(
      make('div', { className: 'ticks', role: 'img', ariaLabel: `${done.length} of ${tasks} tasks done` }, ...ticks),
    );
    card.classList.toggle('finished', tasks > 0 && done.length >= tasks);
  }
  const done = lessons.reduce((sum, lesson) => sum + lesson.done.length, 0);
  const all = lessons.reduce((sum, lesson) => sum + lesson.tasks, 0);
  fill(find('#progress'), done > 0 && `${done} of ${all} tasks done`);
  const latest = lessons.findLastIndex((lesson) => lesson.done.length > 0);
  const next = latest < 0 ? undefined : lessons.slice(latest).find((lesson) => lesson.done.length < lesson.tasks);
  if (next) Object.assign(find('#start'), { href: next.card.href, textContent: `Go on with ${next.title}` });
}

async function showGames(work: Work): Promise<void> {
  const cards = (await work.games()).map((name) => {
    const remove = button('Delete', () =>
      ask(`Delete ${name}?`, [make('p', {}, 'Its code, pictures and sounds will be gone.')], 'Delete', async () => {
        await work.deleteGame(name);
        await showGames(work);
      }),
    );
    remove.ariaLabel = `Delete ${name}`;
    return make('div', { className: 'own-game' }, make('a', { href: gameAddress(name) }, make('b', {}, name)), remove);
  });
  fill(find('#own-games'), ...cards, find('#own-games .new'));
}

async function start(): Promise<void> {
  const work = await openWorkWithNotices(() => undefined);
  const show = () => Promise.all([showProgress(work), showGames(work)]);
  onActions({
    'new-game': () => askForNewGame(work),
    'download-course': () => downloadCourse(work),
    'open-course': () =>
      chooseFiles('.zip', false, async ([file]) => {
        const opened = await work.openZip(file);
        await show();
        notice(opened);
      }),
  });
  // Back from a lesson, or from its tab.
  document.addEventListener('visibilitychange', () => !document.hidden && attempt(show));
  await show();
  startOffline();
}

attempt(start);
