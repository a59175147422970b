// The learner's work, with what a page says when it cannot be stored.

import { attempt, button, download, notice } from './dom';
import { openWork, type Work } from './work';

let stored = true;

// If it is not, leaving the page loses it.
export const workIsStored = (): boolean => stored;

export const downloadCourse = async (work: Work): Promise<void> => download('my-course.zip', await work.zip());

export function openWorkWithNotices(changedElsewhere: (path: string) => void): Promise<Work> {
  const rescue = () => attempt(async () => downloadCourse(await work));
  const trouble = (message: string, unsafe: boolean) => {
    stored &&= !unsafe;
    notice(message, ...(unsafe ? [button('Download my course', rescue)] : []));
  };
  const work = openWork({ trouble, changedElsewhere });
  return work;
}
