// The page around a game: its files, the canvas, input and the frame loop. page.h has the contract.
// Emscripten's code follows this, and takes its settings from `Module`.

const element = id => document.getElementById(id);
const bytesOf = letters => Uint8Array.from(letters, letter => letter.charCodeAt(0));
const lettersOf = bytes => Array.from(bytes, byte => String.fromCharCode(byte)).join('');
const fromBase64 = text => bytesOf(atob(text));
const game = JSON.parse(element('game').textContent);
const usualTitle = document.title;

// ---- Files ----

const STORAGE = 'pulka:';

// Without "." and "..", except those that lead out at the start.
function plainPath(path) {
    const parts = [];
    for (const part of path.split('/')) {
        if (part === '..' && parts.length > 0 && parts[parts.length - 1] !== '..') parts.pop();
        else if (part !== '' && part !== '.') parts.push(part);
    }
    return parts.join('/');
}

const files = new Map(game.files.map(file => [plainPath(file.name), fromBase64(file.data)]));

// What the game has made of a file is a letter for each byte after a "+", or "-" if it is removed.
const ownKey = path => `${STORAGE}${game.name}/${plainPath(path)}`;

// Where the browser forbids storage, any use of it throws.
function stored(key) {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

function read(path) {
    const own = !path.startsWith(STORAGE), text = stored(own ? ownKey(path) : path);
    if (text === null) return own ? files.get(plainPath(path)) : null;
    if (!own) return new TextEncoder().encode(text);
    return text === '-' ? null : bytesOf(text.slice(1));
}

// With no bytes, the file is removed.
function write(path, bytes) {
    try {
        if (!path.startsWith(STORAGE))
            localStorage.setItem(ownKey(path), bytes ? '+' + lettersOf(bytes) : '-');
        else if (bytes) localStorage.setItem(path, new TextDecoder().decode(bytes));
        else localStorage.removeItem(path);
        return true;
    } catch {
        return false;
    }
}

function list(folder) {
    const start = plainPath(folder + '/x').slice(0, -1);
    return [...files.keys()]
        .filter(path => path.startsWith(start))
        .map(path => path.slice(start.length).split('/')[0]);
}

// ---- Unicode ----

// In the order of PageChange, and of utf8proc_category_t.
const changes = [
    text => text.normalize('NFC'),
    text => text.normalize('NFD'),
    text => Array.from(text, c => c.toUpperCase().toLowerCase()).join('').normalize('NFD'),
    text => text.toLowerCase(),
];
const categories =
    'Cn Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co'
        .split(' ')
        .map(name => new RegExp(`\\p{${name}}`, 'u'));

function changeText(change, characters) {
    const text = Array.from(characters, code => String.fromCodePoint(code)).join('');
    return Array.from(changes[change](text), letter => letter.codePointAt(0));
}

// ---- What the game sees of the page ----

const page = {
    canvas: element('canvas'),
    elapsed: 0,
    playing: false,
    touched: false,
    mayCapture: false,
    read, write, list, changeText,
    category: code => categories.findIndex(kind => kind.test(String.fromCodePoint(code))),
    isIgnorable: code => /\p{Default_Ignorable_Code_Point}/u.test(String.fromCodePoint(code)),
    setTitle(title) {
        if (title !== page.title) document.title = title || usualTitle;
        page.title = title;
    },
    maySound(wanted) {
        if (wanted || page.touched) element('sound').hidden = page.touched;
        return page.touched;
    },
    isCaptured: () => document.pointerLockElement === page.canvas,
    allowCapture(allowed) {
        page.mayCapture = allowed;
        if (!allowed && page.isCaptured()) document.exitPointerLock();
    },
    stop(message) {
        page.allowCapture(false);
        page.playing = false;
        element('message').textContent = message;
        element('message').hidden = false;
        element('sound').hidden = true;
    },
    end() {
        page.stop('The game has ended. Reload the page to play again.');
        element('message').classList.add('well');
    },
};

// ---- Keys ----

// Physical keys in GLFW's numbers, so that engine/player/keys.c alone decides what each one means.
const glfwKeys = {
    Space: 32, Comma: 44, Minus: 45, Period: 46, Equal: 61, Escape: 256, Enter: 257, Tab: 258,
    Backspace: 259, ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265,
    NumpadDecimal: 330, NumpadSubtract: 333, NumpadEnter: 335, NumpadEqual: 336, ShiftLeft: 340,
    ControlLeft: 341, AltLeft: 342, ShiftRight: 344, ControlRight: 345, AltRight: 346,
};
for (let i = 0; i < 26; i++) glfwKeys['Key' + String.fromCharCode(65 + i)] = 65 + i;
for (let i = 0; i < 10; i++) glfwKeys['Digit' + i] = 48 + i, glfwKeys['Numpad' + i] = 320 + i;

const held = new Map(); // what is down, and its TKey: two Shifts hold KeyShift until both are up

function hold(name, key, down) {
    if (down) held.set(name, key);
    else held.delete(name);
    Module._web_key(key, [...held.values()].includes(key));
}

function onKey(event) {
    const down = event.type === 'keydown';
    if (down && event.key !== 'Escape' && !event.getModifierState(event.key)) page.touched = true;
    const key = Module._keys_from_keyboard(glfwKeys[event.code] ?? 0);
    if (!key || (down && element('notices').open)) return;
    if (down && event.code === 'Escape' && page.isCaptured()) return document.exitPointerLock();
    if (down && event.altKey && event.key === 'Enter') {
        if (document.fullscreenElement) document.exitFullscreen();
        else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
        return;
    }
    hold(event.code, key, down);
    // The browser keeps its shortcuts, and Shift+Tab is the keyboard's way out of the game.
    const moves = event.code.startsWith('Arrow') || event.code === 'Space';
    const shortcut = event.ctrlKey || event.metaKey || (event.shiftKey && event.code === 'Tab');
    if (moves || !shortcut) event.preventDefault();
}

// ---- The mouse, and a finger as the mouse ----

let capturingClick = false; // its button is still down, and the game is not to know

// Not every system has raw motion. A browser may also refuse for a moment after Escape.
function capture() {
    const ask = options => Promise.resolve(page.canvas.requestPointerLock(options));
    ask({unadjustedMovement: true}).catch(() => ask()).catch(() => {});
}

function onPointer(event) {
    if (!event.isPrimary) return;
    if (event.type === 'pointerdown') {
        window.focus();
        element('notices').open = false;
        capturingClick = page.mayCapture && !page.isCaptured() && event.pointerType === 'mouse';
        if (capturingClick) capture();
        else if (!page.isCaptured()) page.canvas.setPointerCapture(event.pointerId);
    }
    // A browser counts a click as it begins, and a tap as it ends.
    if (event.type === (event.pointerType === 'mouse' ? 'pointerdown' : 'pointerup'))
        page.touched = true;
    const box = page.canvas.getBoundingClientRect();
    if (page.isCaptured()) Module._web_look(event.movementX, event.movementY);
    else if (event.type !== 'pointercancel')
        Module._web_mouse((event.clientX - box.left) * page.canvas.width / box.width,
                          (event.clientY - box.top) * page.canvas.height / box.height);
    if (capturingClick) return;
    for (const button of [0, 1, 2])
        hold(button, Module._keys_from_mouse(button), event.buttons >> button & 1);
}

// In a frame that has not been clicked, the wheel scrolls the page around it.
function onWheel(event) {
    if (event.ctrlKey || (window !== window.top && !document.hasFocus())) return;
    event.preventDefault();
    const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines or pages
    Module._web_wheel(-event.deltaY / notch);
}

function listen(target, types, handler) {
    for (const type of types.split(' '))
        target.addEventListener(type, event => page.playing && handler(event), {passive: false});
}

listen(window, 'keydown keyup', onKey);
listen(window, 'blur', () => held.forEach((key, name) => hold(name, key, false)));
listen(window, 'pagehide visibilitychange', () => Module._web_leave());
listen(page.canvas, 'pointerdown pointermove pointerup pointercancel', onPointer);
listen(page.canvas, 'wheel', onWheel);
listen(page.canvas, 'contextmenu', event => event.preventDefault());
listen(page.canvas, 'webglcontextlost', () => {
    Module._web_leave();
    page.stop('The browser has taken the graphics away. Reload the page to play again.');
});

// ---- Frames ----

function fitCanvas() {
    const LONGEST_SIDE = 4096;
    const box = page.canvas.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(box.width, box.height));
    for (const side of ['width', 'height']) {
        const pixels = Math.max(Math.round(box[side] * scale), 1);
        if (page.canvas[side] !== pixels) page.canvas[side] = pixels;
    }
}

// A crash, unlike a mistake that Pulka notices, has no words of its own.
function guarded(work) {
    try {
        work();
    } catch (error) {
        if (!page.playing) return;
        page.stop(`The game has stopped: ${error.message}.\n` +
                  'Its author can find the line by playing it with "pulka run".');
        Module._web_leave();
    }
}

function frame(now, before = now) {
    if (!page.playing) return;
    page.elapsed = (now - before) / 1000;
    fitCanvas();
    guarded(Module._web_frame);
    requestAnimationFrame(next => frame(next, now));
}

var Module = {
    wasmBinary: fromBase64(game.code),
    printErr(text) {
        console.warn(text);
        element('remark').textContent = text;
        element('remark').hidden = false;
        setTimeout(() => element('remark').hidden = true, 8000);
    },
    onAbort: cause => page.playing || page.stop(`The game cannot start: ${cause}`),
    onRuntimeInitialized() {
        page.playing = true;
        const seed = Math.floor(Math.random() * 2 ** 53);
        guarded(() => Module.ccall('web_start', null, ['string', 'number'], [game.name, seed]));
        requestAnimationFrame(now => frame(now));
    },
};
