// Loads a module into a running program, as dlopen does a library: the two share one memory, one
// stack and one table of functions. The module was linked with wasm-ld -shared.

import { Reader } from './binary';

export interface Program {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  stackPointer: WebAssembly.Global;
  /** Gives the address of so many zeroed bytes, which are kept for good. May throw. */
  reserve(size: number, alignment: number): number;
  /** An exported function, or the global that has a variable's address; undefined if there is none. */
  find(name: string): WebAssembly.ImportValue | undefined;
}

/** What C takes for the address of a function or variable of the module, or 0 if it has none. */
export type AddressOf = (name: string) => number;

function needs(module: WebAssembly.Module) {
  const reader = new Reader(new Uint8Array(WebAssembly.Module.customSections(module, 'dylink.0')[0]), 1);
  reader.unsigned();
  return { bytes: reader.unsigned(), alignment: 2 ** reader.unsigned(), functions: reader.unsigned() };
}

function integer(value: number, mutable = false): WebAssembly.Global {
  return new WebAssembly.Global({ value: 'i32', mutable }, value);
}

/** Throws if the module needs what the program lacks. */
export function bind(module: WebAssembly.Module, program: Program): AddressOf {
  const { table } = program;
  const { bytes, alignment, functions } = needs(module);
  const start = program.reserve(bytes, alignment);
  const own: WebAssembly.ModuleImports = {
    memory: program.memory,
    __indirect_function_table: table,
    __stack_pointer: program.stackPointer,
    __memory_base: integer(start),
    __table_base: integer(table.grow(functions)),
  };
  const addressOf = (thing: WebAssembly.ImportValue, base: number): number => {
    if (thing instanceof WebAssembly.Global) return base + (thing.value as number);
    const slot = table.grow(1);
    table.set(slot, thing);
    return slot;
  };

  const imports: WebAssembly.Imports = { env: {}, 'GOT.mem': {}, 'GOT.func': {} };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const thing = group === 'env' && Object.hasOwn(own, name) ? own[name] : program.find(name);
    if (thing === undefined || !Object.hasOwn(imports, group)) throw new Error(`undefined symbol: ${name}`);
    imports[group][name] = group === 'env' ? thing : integer(addressOf(thing, 0), true);
  }

  const { exports } = new WebAssembly.Instance(module, imports);
  for (const step of ['__wasm_apply_data_relocs', '__wasm_call_ctors']) (exports[step] as (() => void) | undefined)?.();
  return (name) => (name in exports ? addressOf(exports[name], start) : 0);
}
