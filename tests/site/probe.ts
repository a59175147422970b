// Listens to what the studio tells a page, without changing the page.

import type { Page } from 'playwright-core';
import type { Studio, StudioEvents, StudioState } from '../../framework/tools/studio/contract';

export interface Probe {
  studio: Studio;
  state?: StudioState;
  hasCompiler: boolean;
  printed: string;
  /** When each event last came, and when the first frame was shown, by performance.now(). */
  times: Partial<Record<keyof StudioEvents | 'first frame', number>>;
}

declare global {
  var probe: Probe;
}

function listen(): void {
  const probe = (globalThis.probe = { hasCompiler: false, printed: '', times: {} } as Probe);
  const note = (event: keyof StudioEvents, [first, second]: unknown[]) => {
    probe.times[event] = performance.now();
    if (event === 'compiler') probe.hasCompiler = first === second;
    if (event === 'printed') probe.printed += first as string;
    if (event === 'state') probe.state = first as StudioState;
    if (probe.state?.moment) probe.times['first frame'] ??= performance.now();
  };
  let open: typeof pulkaStudio;
  const openWithProbe: typeof pulkaStudio = async (options, site) => {
    const on = new Proxy(options.on, {
      get: (events, event: keyof StudioEvents) => (...values: unknown[]) => {
        note(event, values);
        (events[event] as (...values: unknown[]) => void)(...values);
      },
    });
    return (probe.studio = await open({ ...options, on }, site));
  };
  Object.defineProperty(globalThis, 'pulkaStudio', { get: () => openWithProbe, set: (value: typeof open) => (open = value) });
}

/** Before the page is opened. */
export async function addProbe(page: Page): Promise<void> {
  await page.addInitScript(listen);
}

export async function until(page: Page, isSo: () => unknown): Promise<void> {
  await page.waitForFunction(isSo, null, { polling: 50 });
}

export async function untilPrinted(page: Page, text: string): Promise<string> {
  await page.waitForFunction((wanted) => probe.printed.includes(wanted), text, { polling: 50 });
  return page.evaluate(() => probe.printed);
}

/** Saves one of the files in a lesson's folder, and forgets what was printed. */
export function save(page: Page, lesson: string, name: string, contents: string | number[]): Promise<number> {
  return page.evaluate(([path, given]) => {
    probe.printed = '';
    probe.times.report = undefined;
    probe.studio.write(path, typeof given === 'string' ? new TextEncoder().encode(given) : new Uint8Array(given));
    return performance.now();
  }, [`/course/lessons/${lesson}/${name}`, contents] as const);
}
