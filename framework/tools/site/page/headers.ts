// Reads what a header or a program declares, with the comments that explain it, for the editor's help.

export interface Declaration {
  name: string;
  kind: 'procedure' | 'type' | 'constant' | 'field';
  about: string;
  result?: string; // what comes before a procedure's or a field's name
  parameters?: string[];
  options?: Declaration[]; // what may follow the parameters, as ".name = value"
  optionsType?: string; // the struct that has them, perhaps in another header
  fields?: Declaration[];
  colour?: string; // as in CSS
}

const MACHINERY = /^\/\/ ---- The machinery[\s\S]*/m;
const PROCEDURE = /^(?:static |inline )*([A-Za-z][\w ]*[ *]+)(\w+)\(([^;{]*)\)\s*(?:[;{].*)?$/;
const MACRO = /^#define (\w+)(?:\(([^)]*)\))?(.*)/;

// One line for each statement that was written on several.
function linesOf(text: string): string[] {
  return text
    .replace(MACHINERY, '')
    .replace(/\r/g, '')
    .replace(/^(\w[^\n;/]*\([^\n;/]*,)\n +(?:([^\n;/]*,)\n +)?/gm, '$1 $2')
    .replace(/^(#define \w+\(.*?) *\\\n */gm, '$1 ')
    .replace(/ *\\$/gm, '')
    .split('\n');
}

function split(line: string): [code: string, comment: string] {
  const [, code, comment] = /^(.*?)\s*(?:\/[/*] ?(.*?)(?: \*\/)?)?$/s.exec(line) ?? [];
  return [code, comment ?? ''];
}

// At the commas that are outside brackets.
const parametersOf = (list: string): string[] =>
  list
    .split(/,(?![^(]*\))/)
    .map((part) => part.trim())
    .filter((part) => part !== '' && part !== 'void');

function fieldsOf(code: string, about: string): Declaration[] {
  const event = /^\s*\w+ \(\*(\w+)\)/.exec(code);
  if (event) return [{ name: event[1], kind: 'field', about }];
  const [, result, names] = /^\s*(\w[\w ]*?[ *]+)(\w+(?:\[\w*\])*(?:, *\*?\w+)*);?$/.exec(code) ?? [];
  return (names?.split(/, *\*?/) ?? []).map((name) => ({
    name: name.replace(/\[.*/, ''),
    kind: 'field',
    about,
    result,
  }));
}

function constantsOf(code: string, about: string): Declaration[] {
  const list = code.replace(/^.*\{|\}.*$/g, '');
  return [...list.matchAll(/([A-Za-z]\w*)(?: = (?:0x([\dA-F]{6})\b|[^,]*))?/g)].map(([whole, name, colour]) => ({
    name,
    kind: 'constant',
    about: about || (whole === name ? '' : whole),
    colour: colour && `#${colour}`,
  }));
}

// The first field of the options is given with no name.
function withOptions(macro: Declaration, [unnamed, ...options]: Declaration[]): Declaration {
  const parameters = macro.parameters?.flatMap((name) =>
    name === '...' && unnamed?.result === 'String ' ? [unnamed.name, name] : name,
  );
  return unnamed ? { ...macro, parameters, options } : macro;
}

// A macro that ends with "..." takes the options that its body names, or else its section's last struct.
function macroOf([, name, list, body]: string[], about: string, fields: Declaration[]): Declaration {
  if (list === undefined) return { name, kind: 'constant', about: about || body.trim() };
  const optionsType = /Pulka(Sprite|Sound)Options/.exec(body)?.[0].replace('Pulka', 'T');
  const macro: Declaration = { name, kind: 'procedure', about, parameters: parametersOf(list), optionsType };
  return list.includes('...') && !optionsType ? withOptions(macro, fields) : macro;
}

// A comment explains the line that it is on, or the lines under it, or its whole section.
class Comments {
  private section = '';
  private above = '';
  private afterTitle = false;
  private first: string | null = null; // the name that `above` stands over

  // Gives whether the line was a comment or blank.
  take(line: string): boolean {
    const title = /^\/\/ ---- (.*?) -*$/.exec(line)?.[1],
      words = line.replace(/^\/\/ {5}/, '\n').replace(/^\/\//, '');
    if (line.trim() !== '' && !line.startsWith('//')) return false;
    if (title !== undefined) [this.section, this.afterTitle] = [`${title}:`, true];
    else if (line.trim() === '') [this.above, this.afterTitle, this.first] = ['', false, null];
    else if (this.afterTitle) this.section += words;
    else if (!line.includes('clang-format')) this.above += words;
    return true;
  }

  about(name: string, beside: string, takesMore: boolean): string {
    this.first ??= name;
    const shared = name.startsWith(this.first.slice(0, 4)) || takesMore || /^ These\b/.test(this.above);
    const own = [shared && this.above.trim(), beside].filter(Boolean);
    const general = (own.length === 0 || (takesMore && !this.above)) && !this.section.endsWith(':') && this.section;
    return [...own, general].filter(Boolean).join('\n');
  }
}

function declarationOf(code: string, about: (name: string) => string, fields: Declaration[]): Declaration | null {
  const macro = MACRO.exec(code),
    procedure = PROCEDURE.exec(code),
    type = /^(?:typedef .*?|\} )(\w+);$/.exec(code);
  if (macro) return macroOf(macro, about(macro[1]), fields);
  if (type) return { name: type[1], kind: 'type', about: about(type[1]), fields };
  if (!procedure) return null;
  const [, result, name, list] = procedure;
  return { name, kind: 'procedure', about: about(name), result, parameters: parametersOf(list) };
}

export function declarationsIn(text: string): Declaration[] {
  const found: Declaration[] = [],
    comments = new Comments();
  let inside: 'enum' | 'struct' | null = null;
  let fields: Declaration[] = [];
  for (const line of linesOf(text)) {
    if (line.startsWith('// ---- ')) fields = [];
    if ((inside && line.trim() === '') || comments.take(line)) continue;
    const [code, comment] = split(line);
    if (!line.startsWith(' ') && code !== '{') inside = null;
    if (/^(typedef )?enum\b.*\{/.test(code)) inside = 'enum';
    if (/^(typedef )?struct\b.*\{$|^#define \w+Variables$/.test(code)) [inside, fields] = ['struct', []];
    if (inside === 'enum') found.push(...constantsOf(code, comment));
    if (inside === 'struct' && line.startsWith(' ')) {
      const more = fieldsOf(code, comment);
      fields.push(...more);
      found.push(...more);
    }
    if (inside === 'enum' && code.includes('}')) inside = null;
    const declaration = declarationOf(code, (name) => comments.about(name, comment, code.includes('...')), fields);
    if (declaration) found.push(declaration);
    if (code === '#include <math.h>')
      for (const name of comment.match(/\w+/g) ?? []) found.push({ name, kind: 'procedure', about: 'From <math.h>.' });
  }
  return found.filter(({ name }) => !/^Pulka|_H$/.test(name));
}

const known = new Map<string, Declaration[]>();

// The program's own, and then those of all that it includes. `read` gives an included file's text.
export function declarationsFor(program: string, read: (name: string) => string | null): Declaration[] {
  const found = declarationsIn(program);
  const texts = [program],
    seen = new Set(['pulka/overloads.h']);
  for (const text of texts) {
    for (const [, name] of text.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm)) {
      const header = seen.has(name) ? null : read(name);
      seen.add(name);
      if (header === null) continue;
      if (!known.has(header)) known.set(header, declarationsIn(header));
      found.push(...(known.get(header) ?? []));
      texts.push(header);
    }
  }
  return found.map((one) =>
    one.optionsType ? withOptions(one, found.find(({ name }) => name === one.optionsType)?.fields ?? []) : one,
  );
}
