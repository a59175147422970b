// The files of the lesson or game that a page is about, and where changes to them are kept.

import { attempt, button, fill, find, notice } from './dom';
import { gameFiles } from './files';
import { gameAddress } from './new_game';
import { course, type Files } from './shipped';
import { readLink, type Link, type Work } from './work';
import { GAMES } from './work_paths';

export interface Project {
  name: string;
  title: string;
  isLesson: boolean;
  folder: string;
  files: Files; // with its checks and its saved values
  // `byLearner` is false for what the game itself writes.
  keep(path: string, bytes: Uint8Array | null, byLearner: boolean): void;
  // As they are kept now; null while they are not kept.
  readAgain(): Promise<Files | null>;
}

export function sourceOf({ folder, files }: Project): string {
  return files.has(`${folder}/lesson.c`) ? `${folder}/lesson.c` : `${folder}/lesson.txt`;
}

async function freeName(work: Work, wanted: string): Promise<string> {
  const taken = new Set((await work.games()).map((name) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}-${number}`;
  return name;
}

// A link's game sees nothing of the learner's, and is kept, under a free name, only once they change it.
async function openLink(work: Work, link: Link): Promise<Project> {
  const name = await freeName(work, link.name),
    folder = GAMES + name;
  const files = new Map([...link.files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
  let keptAs: Promise<string> | null = null;
  let isOwn = false;

  async function makeCopy(): Promise<string> {
    const free = await freeName(work, link.name);
    await work.newGame(free, gameFiles(folder, files));
    // Another tab may have taken the name meanwhile.
    isOwn = free === name;
    if (isOwn) history.replaceState(null, '', gameAddress(name));
    else setTimeout(() => location.replace(gameAddress(free)));
    offer.remove();
    fill(find('h1'), free);
    document.body.classList.remove('linked');
    notice(`It is now in My games, as ${free}.`);
    return free;
  }
  const keepCopy = () =>
    (keptAs ??= makeCopy().catch((error: unknown) => {
      keptAs = null; // there may be room by the next change
      throw error;
    }));
  const offer = notice(
    'This game came in a link. If you change it, you get a copy of your own.',
    button('Keep a copy', () => attempt(keepCopy)),
  );
  document.body.classList.add('linked');
  const keep: Project['keep'] = (path, bytes, byLearner) => {
    if (byLearner || isOwn)
      attempt(async () => work.keep(path.replace(folder, GAMES + (await keepCopy())), bytes));
  };
  const readAgain = async () => (isOwn ? work.files(folder) : null);
  return { name, title: link.name, isLesson: false, folder, files, keep, readAgain };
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
    readAgain: () => work.files(folder),
  };
}
