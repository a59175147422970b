// Making and finding elements, and the notices, dialogs and file choosers that all pages use.

type Child = Node | string | false | null | undefined;

// Strings stay text.
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function find<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const findAll = <Found extends HTMLElement = HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

export const button = (label: string, onclick: () => void, className = ''): HTMLButtonElement =>
  make('button', { type: 'button', className, onclick }, label);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

// A line across the page, until it is closed. The same words are not shown twice.
export function notice(message: string, ...buttons: HTMLElement[]): HTMLElement {
  const shown = findAll('.notice').find((line) => line.firstChild?.textContent === message);
  if (shown) return shown;
  const line = make('div', { className: 'notice' }, make('span', {}, message), ...buttons);
  line.append(button('Close', () => line.remove()));
  find('#notices').append(line);
  return line;
}

// Does something that may fail, and says so if it does.
export function attempt(action: () => unknown): void {
  (async () => await action())().catch((error: unknown) => notice(messageOf(error)));
}

// `accept` runs when the dialog's main button is pressed. If it throws, the dialog stays and says why.
export function ask(title: string, content: Child[], label: string, accept: () => unknown): void {
  const refusal = make('p', { className: 'refusal', role: 'alert' });
  const yes = make('button', { className: 'main' }, label);
  const answers = make(
    'div',
    { className: 'answers' },
    yes,
    button('Cancel', () => dialog.close()),
  );
  const form = make('form', {}, make('h2', {}, title), ...content, refusal, answers);
  const dialog = make('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    yes.disabled = true;
    try {
      await accept();
      dialog.close();
    } catch (error) {
      refusal.textContent = messageOf(error);
    }
    yes.disabled = false;
  };
  document.body.append(dialog);
  dialog.showModal();
}

export function chooseFiles(accept: string, multiple: boolean, take: (files: File[]) => unknown): void {
  const input = make('input', { type: 'file', accept, multiple });
  input.onchange = () => attempt(() => take([...(input.files ?? [])]));
  input.click();
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A button with data-action="solve 3" calls actions.solve('3').
export function onActions(actions: Record<string, (argument?: string) => unknown>): void {
  document.addEventListener('click', (event) => {
    const pressed = (event.target as Element).closest<HTMLElement>('[data-action]');
    const [name, argument] = pressed?.dataset.action?.split(/ (.*)/) ?? [];
    if (name in actions) attempt(() => actions[name](argument));
  });
}
