// A game's canvas: its keys, its mouse and its frames, for an exported page and for the studio.
// Both put this between their `page` and `Module`, and Emscripten's code. A page that `isEmbedded`
// has more in it than the game, which then gets the keys and the wheel only while it has the focus.

Object.assign(page, {
    elapsed: 0,
    playing: false,
    touched: false,
    mayCapture: false,
    isCaptured: () => document.pointerLockElement === page.canvas,
    allowCapture(allowed) {
        page.mayCapture = allowed;
        if (!allowed && page.isCaptured()) document.exitPointerLock();
    },
    play() {
        if (page.playing) return;
        page.playing = true;
        nextFrame = requestAnimationFrame(now => frame(now));
    },
    rest() {
        if (page.playing) releaseKeys();
        page.playing = false;
        page.allowCapture(false);
        cancelAnimationFrame(nextFrame);
    },
});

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

const releaseKeys = () => held.forEach((key, name) => hold(name, key, false));

let isPlayed = false; // not after Escape, nor while the person is going through the page by Tab

function notePlaying(event) {
    if (event.code === 'Tab') isPlayed &&= event.target === page.canvas;
    else isPlayed = event.code !== 'Escape';
}

// Tab moves the focus on from an embedded game, unless it is being played and has a use for Tab.
const tabLeaves = event =>
    event.shiftKey || (page.isEmbedded && !(isPlayed && page.canvas.dataset.usesTab));

// Windows reports AltGr as Control and Alt together.
function type(event) {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    if (event.key === 'Backspace') Module._web_type(8);
    else if (event.key === 'Enter' && !event.altKey && !event.repeat) Module._web_type(10);
    else if ([...event.key].length === 1) Module._web_type(event.key.codePointAt(0));
}

function onKey(event) {
    const down = event.type === 'keydown';
    if (down && event.key !== 'Escape' && !event.getModifierState(event.key)) page.touched = true;
    if (down && !page.isCovered?.()) type(event);
    const key = Module._keys_from_keyboard(glfwKeys[event.code] ?? 0);
    if (!key || (down && page.isCovered?.())) return;
    if (down && event.code === 'Tab' && tabLeaves(event)) return;
    if (down && event.code === 'Escape' && page.isCaptured()) return document.exitPointerLock();
    if (down && event.altKey && event.key === 'Enter') {
        const whole = page.isEmbedded ? page.canvas : document.documentElement;
        if (document.fullscreenElement) document.exitFullscreen();
        else if (document.fullscreenEnabled) whole.requestFullscreen();
        return;
    }
    hold(event.code, key, down);
    // The browser keeps its shortcuts.
    const moves = event.code.startsWith('Arrow') || event.code === 'Space';
    const shortcut = event.ctrlKey || event.metaKey;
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
        page.canvas.focus({preventScroll: true});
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
    const unclicked = window !== window.top && !document.hasFocus();
    const unfocused = page.isEmbedded && document.activeElement !== page.canvas;
    if (event.ctrlKey || unclicked || unfocused) return;
    event.preventDefault();
    const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines or pages
    Module._web_wheel(-event.deltaY / notch);
}

function listen(target, types, handler) {
    for (const type of types.split(' '))
        target.addEventListener(type, event => page.playing && handler(event), {passive: false});
}

const keyboard = page.isEmbedded ? page.canvas : window;
listen(keyboard, 'keydown keyup', onKey);
listen(keyboard, 'blur', () => {
    releaseKeys();
    if (page.isCaptured()) document.exitPointerLock();
});
for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, notePlaying, true);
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

let nextFrame;

function frame(now, before = now) {
    nextFrame = requestAnimationFrame(next => frame(next, now));
    page.elapsed = (now - before) / 1000;
    fitCanvas();
    page.guarded(Module._web_frame);
}
