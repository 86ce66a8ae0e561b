import type { Budget } from './budget.ts';

/** Node's types leave WebAssembly to the DOM library, which does not belong here. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** A kernel's exports: its functions, its memory, and some named numbers, which are mostly addresses in that memory. */
export type Exports<Functions, Globals extends string> = Functions &
  Record<Globals, { value: number }> & { memory: { buffer: ArrayBuffer } };

/** A kernel with its own memory. */
export interface Instance<OwnExports> {
  exports: OwnExports;
  /** Where the kernel's calls of `spend` and `found` go. Either may throw through it, which ends its search. */
  budget?: Budget;
  onFound?: () => void;
}

const MAX_IDLE = 3;

/** The instances of one kernel. Each search under way needs its own, and making one is slow, so they are reused. */
export class InstancePool<OwnExports, Views> {
  private readonly idle: (Instance<OwnExports> & Views)[] = [];
  private compiled?: object;
  private isUnavailable = false;

  constructor(
    private readonly base64: string,
    /** Readies a new instance, and returns views of its memory. */
    private readonly prepare: (exports: OwnExports) => Views,
    /** The same kernel in JavaScript, for where WebAssembly cannot run. */
    private readonly instantiateTwin?: (imports: object) => unknown,
  ) {}

  /** Undefined where there is no twin, and no WebAssembly, no SIMD, or too little address space for a memory. */
  borrow(): (Instance<OwnExports> & Views) | undefined {
    return this.idle.pop() ?? this.create();
  }

  giveBack(instance: Instance<OwnExports> & Views): void {
    instance.budget = instance.onFound = undefined;
    if (this.idle.length < MAX_IDLE) this.idle.push(instance);
  }

  create(triesWebAssembly = true): (Instance<OwnExports> & Views) | undefined {
    // AssemblyScript names the module of an import after the file that declares it.
    const kernel = { spend: (work: number) => instance.budget?.spend(work), found: () => instance.onFound?.() };
    const exports = (triesWebAssembly && this.instantiate({ kernel })) || this.instantiateTwin?.({ kernel });
    if (!exports) return undefined;
    const instance: Instance<OwnExports> & Views = {
      exports: exports as OwnExports,
      ...this.prepare(exports as OwnExports),
    };
    return instance;
  }

  private instantiate(imports: object): unknown {
    if (this.isUnavailable) return undefined;
    try {
      this.compiled ??= new WebAssembly.Module(Uint8Array.from(atob(this.base64), (byte) => byte.charCodeAt(0)));
      return new WebAssembly.Instance(this.compiled, imports).exports;
    } catch {
      this.isUnavailable = true;
      return undefined;
    }
  }
}
