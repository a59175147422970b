// A tab for each of the game's files. Text opens in the editor; a picture is shown, and a sound played.

import { fill, find, make } from './dom';
import type { Editor } from './editor';
import { FONT, gameFiles, PICTURE, SOUND, textOf } from './files';
import type { Project } from './project';

const isText = (path: string, bytes: Uint8Array) => !PICTURE.test(path) && !SOUND.test(path) && !bytes.includes(0);

export class Tabs {
  current = '';
  private readonly list = find('#tabs');
  private readonly preview = find('#preview');
  private tabs = new Map<string, HTMLElement>();
  private address = '';

  constructor(
    private readonly project: Project,
    private readonly editor: Editor,
  ) {
    this.list.onkeydown = ({ key }) => {
      const paths = [...this.tabs.keys()],
        at = paths.indexOf(this.current);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
      if (to === undefined) return;
      this.show(paths.at(to % paths.length) ?? this.current);
      this.tabs.get(this.current)?.focus();
    };
  }

  // After files have come, gone, or been changed by anything but typing.
  refresh(): void {
    const { folder, files } = this.project,
      before = this.tabs;
    this.tabs = new Map();
    for (const [name, bytes] of gameFiles(folder, files)) {
      const path = `${folder}/${name}`;
      if (isText(path, bytes)) this.editor.set(path, textOf(bytes));
      this.tabs.set(
        path,
        before.get(path) ?? make('button', { className: 'tab', role: 'tab', onclick: () => this.show(path) }, name),
      );
    }
    if ([...before.keys()].join() !== [...this.tabs.keys()].join()) fill(this.list, ...this.tabs.values());
    this.show(this.tabs.has(this.current) ? this.current : [...this.tabs.keys()][0]);
  }

  // Gives whether there is such a tab.
  show(path: string): boolean {
    const bytes = this.project.files.get(path);
    if (!bytes || !this.tabs.has(path)) return false;
    this.current = path;
    for (const [other, tab] of this.tabs) {
      tab.ariaSelected = String(other === path);
      tab.tabIndex = other === path ? 0 : -1;
    }
    const text = isText(path, bytes);
    find('#editor').hidden = !text;
    this.preview.hidden = text;
    URL.revokeObjectURL(this.address);
    this.preview.replaceChildren();
    if (text) this.editor.show(path);
    else this.showPreview(path.slice(this.project.folder.length + 1), bytes);
    return true;
  }

  private showPreview(name: string, bytes: Uint8Array): void {
    const src = (this.address = URL.createObjectURL(new Blob([bytes.slice()])));
    const size = make('p'),
      quoted = JSON.stringify(name);
    const picture = PICTURE.test(name) && make('img', { src, alt: name });
    if (picture) picture.onload = () => fill(size, `${picture.naturalWidth} × ${picture.naturalHeight} pixels`);
    if (picture) picture.onerror = () => picture.replaceWith('The browser cannot show this file. Try it in the game.');
    const sound = SOUND.test(name) && make('audio', { src, controls: true });
    const font = FONT.test(name) && `SetFont(${quoted}); // from <pulka/text.h>`;
    const use = picture ? `DrawSprite(400, 300, ${quoted});` : sound ? `PlayEffect(${quoted});` : font;
    const remove = make('button', {}, 'Remove this file');
    remove.dataset.action = 'remove-file';
    fill(
      this.preview,
      picture,
      sound,
      size,
      use && make('p', {}, 'To use it, write:'),
      use && make('pre', {}, use),
      remove,
    );
  }

  // Gives a class to the tabs of these files, and takes it from the others.
  flag(name: 'changed' | 'wrong', paths: Set<string | null | undefined>): void {
    for (const [path, tab] of this.tabs) tab.classList.toggle(name, paths.has(path));
  }
}
