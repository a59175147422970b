// The page around a game: its files and its messages. page.h has the contract.
// canvas.js follows this, and then Emscripten's code, which takes its settings from `Module`.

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
    text => text.toUpperCase(),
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
    read, write, list, changeText, guarded,
    isCovered: () => element('notices').open,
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
    stop(message) {
        page.rest();
        element('message').textContent = message;
        element('message').hidden = false;
        element('sound').hidden = true;
    },
    end() {
        page.stop('The game has ended. Reload the page to play again.');
        element('message').classList.add('well');
    },
};

page.canvas.addEventListener('pointerdown', () => element('notices').open = false);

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
        page.play();
        const seed = Math.floor(Math.random() * 2 ** 53);
        guarded(() => Module.ccall('web_start', null, ['string', 'number'], [game.name, seed]));
    },
};
