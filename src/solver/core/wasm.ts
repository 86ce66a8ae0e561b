/** Node's types leave WebAssembly to the DOM library, which does not belong here. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports?: object) => { exports: unknown };
};

/**
 * Makes a function that gives the exports of a new instance of a module, which is compiled at the first call. It gives
 * undefined where there is no WebAssembly, no SIMD, or too little address space for a memory.
 */
export function instantiator<Exports>(base64: string): (imports?: object) => Exports | undefined {
  let compiled: object | undefined;
  let isUnavailable = false;
  return (imports) => {
    if (isUnavailable) return undefined;
    try {
      compiled ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
      return new WebAssembly.Instance(compiled, imports).exports as Exports;
    } catch {
      isUnavailable = true;
      return undefined;
    }
  };
}
