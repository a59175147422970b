// The lines between the three columns can be dragged, or moved with the arrow keys. They stay for the tab's next lesson.

import { find, findAll } from './dom';

const LEAST = 15,
  MOST = 55,
  LEAST_FOR_CODE = 20; // in hundredths of the page's width

// Without storage the widths last only for this page, which is not worth a word.
function remembered(name: string, width?: number): number {
  try {
    if (width) sessionStorage.setItem(`pulka-width ${name}`, String(width));
    return Number(sessionStorage.getItem(`pulka-width ${name}`));
  } catch {
    return 0;
  }
}

export function connectDividers(): void {
  const main = find('main');
  const widthOf = (name: string) => (100 * find(`#${name}`).offsetWidth) / main.offsetWidth;
  for (const divider of findAll('.divider')) {
    const name = divider.dataset.sizes ?? '',
      onTheLeft = name === 'text';
    const resize = (width: number) => {
      width = Math.max(LEAST, Math.min(width, MOST, 100 - LEAST_FOR_CODE - widthOf(onTheLeft ? 'play' : 'text')));
      main.style.setProperty(`--${name}-width`, `${width}%`);
      divider.ariaValueNow = width.toFixed();
      remembered(name, width);
    };
    if (remembered(name)) main.style.setProperty(`--${name}-width`, `${remembered(name)}%`);
    divider.ariaValueNow = widthOf(name).toFixed();
    divider.onpointerdown = (event) => {
      event.preventDefault();
      divider.setPointerCapture(event.pointerId);
    };
    divider.onpointermove = ({ pointerId, clientX }) => {
      const left = (100 * clientX) / main.offsetWidth;
      if (divider.hasPointerCapture(pointerId)) resize(onTheLeft ? left : 100 - left);
    };
    divider.onkeydown = ({ key }) => {
      if (key === 'ArrowLeft' || key === 'ArrowRight')
        resize(widthOf(name) + ((key === 'ArrowRight') === onTheLeft ? 3 : -3));
    };
  }
}
