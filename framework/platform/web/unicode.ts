// The imports of unicode.c: a browser's facts about characters, in place of utf8proc's tables.

// In the order of PageChange, and of utf8proc_category_t.
const CHANGES: ((text: string) => string)[] = [
  (text) => text.normalize('NFC'),
  (text) => Array.from(text, (letter) => letter.toUpperCase().toLowerCase()).join('').normalize('NFD'),
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
];
const CATEGORIES = 'Cn Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co'
  .split(' ')
  .map((name) => new RegExp(`\\p{${name}}`, 'u'));

export function unicodeImports(memory: () => WebAssembly.Memory) {
  return {
    page_change_text(change: number, text: number, count: number, result: number, room: number): number {
      const letters = Array.from(new Int32Array(memory().buffer, text, count), (code) => String.fromCodePoint(code));
      const changed = Array.from(CHANGES[change](letters.join('')), (letter) => letter.codePointAt(0)!);
      new Int32Array(memory().buffer, result).set(changed.slice(0, room));
      return changed.length;
    },
    page_category: (code: number) => CATEGORIES.findIndex((kind) => kind.test(String.fromCodePoint(code))),
    page_is_ignorable: (code: number) => /\p{Default_Ignorable_Code_Point}/u.test(String.fromCodePoint(code)),
  };
}
