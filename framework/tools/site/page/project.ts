// The files of the lesson or game that a page is about, and where changes to them are kept.

import { attempt, button, notice } from './dom';
import { gameFiles } from './files';
import { gameAddress } from './new_game';
import { course, type Files } from './shipped';
import { readLink, type Link, type Work } from './work';

export interface Project {
  name: string;
  title: string;
  isLesson: boolean;
  folder: string;
  files: Files; // with its checks and its saved values
  // `byLearner` is false for what the game itself writes.
  keep(path: string, bytes: Uint8Array | null, byLearner: boolean): void;
}

export function sourceOf({ folder, files }: Project): string {
  return files.has(`${folder}/lesson.c`) ? `${folder}/lesson.c` : `${folder}/lesson.txt`;
}

// A link's game sees nothing of the learner's, and is kept, under a free name, only once they change it.
async function openLink(work: Work, link: Link): Promise<Project> {
  const taken = new Set((await work.games()).map((name) => name.toLowerCase()));
  let name = link.name;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${link.name}-${number}`;
  const folder = `/course/games/${name}`;
  const files = new Map([...link.files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));

  let kept: Promise<void> | null = null;
  const keepCopy = () =>
    (kept ??= work.newGame(name, gameFiles(folder, files)).then(() => {
      history.replaceState(null, '', gameAddress(name));
      offer.remove();
      notice(`It is now in My games, as ${name}.`);
    }));
  const offer = notice(
    'This game came in a link. If you change it, you get a copy of your own.',
    button('Keep a copy', () => attempt(keepCopy)),
  );
  const keep: Project['keep'] = (path, bytes, byLearner) => {
    if (byLearner || kept) attempt(() => keepCopy().then(() => work.keep(path, bytes)));
  };
  return { name, title: link.name, isLesson: false, folder, files, keep };
}

// Null on the page of an own game that names none.
export async function openProject(work: Work): Promise<Project | null> {
  const lessonName = document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson;
  const lesson = course().lessons.find(({ name }) => name === lessonName);
  const link = lesson ? null : await readLink(location.hash);
  if (link) return openLink(work, link);

  const name = lesson?.name ?? new URLSearchParams(location.search).get('name');
  if (name === null) return null;
  if (!lesson && !(await work.games()).includes(name))
    throw new Error(`This browser has no game called ${name}. To send a game to someone, use "Share as a link".`);
  const folder = `/course/${lesson ? 'lessons' : 'games'}/${name}`;
  const files = await work.files(folder);
  return {
    name,
    title: lesson?.title ?? name,
    isLesson: Boolean(lesson),
    folder,
    files,
    keep: (path, bytes) => work.keep(path, bytes),
  };
}
