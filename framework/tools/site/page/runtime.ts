// The one object that the page talks to. Its code comes in a script of its own, made by studio.mk.

import type { Studio, StudioOptions } from '../../studio/contract';
import { whenDownloadsAreKept } from './offline';
import { course, loadScript, shippedFiles, siteAddress } from './shipped';

export type { Outcome, Problem, Report, Studio, StudioEvents, StudioOptions, StudioState, Tool, Verdict } from '../../studio/contract';

/** The keys and the wheel are listened to on the canvas only. Tab always moves the focus on. */
export async function openStudio(options: StudioOptions): Promise<Studio> {
  const lesson = course().lessons.find(({ name }) => options.source.startsWith(`/course/lessons/${name}/`));
  const [own, built] = await Promise.all([
    shippedFiles('studio'),
    lesson ? shippedFiles(`studio/built/${lesson.name}`) : [],
    loadScript('studio/studio.js'),
  ]);
  // The site's own come last, so that no file of a game can take the place of a program.
  const files = new Map([...options.files, ...own, ...built]);
  return pulkaStudio({ ...options, files }, { load: shippedFiles, compiler: siteAddress('studio/compiler/'), beforeDownload: whenDownloadsAreKept });
}
