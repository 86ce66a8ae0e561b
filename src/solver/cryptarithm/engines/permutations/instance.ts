import type { Search } from '../../../core/search.ts';
import { instantiator } from '../../../core/wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

type Constant = 'MAX_EQUATIONS' | 'MAX_FORMS' | 'FORM_LENGTH';
type Address = 'weights' | 'signs' | 'starts' | 'least' | 'most' | 'digits';

/** What assembly/kernel.ts exports. */
interface Exports extends Record<Constant | Address, { value: number }> {
  memory: { buffer: ArrayBuffer };
  search(base: number, letters: number, equations: number): number;
}

const instantiate = instantiator<Exports>(KERNEL_BASE64);
/** A caller may solve a puzzle while it is told of a solution to another, and each search needs its own memory. */
const idle: Instance[] = [];

/** The kernel, with views of the tables that assembly/equations.ts describes. */
export class Instance {
  readonly mostEquations: number;
  readonly mostForms: number;
  readonly formLength: number;
  readonly weights: Float64Array;
  readonly signs: Int32Array;
  readonly starts: Int32Array;
  readonly least: Int32Array;
  readonly most: Int32Array;
  private readonly exports: Exports;
  /** By the number of letters, a view of their digits. */
  private readonly solutions: Int32Array[];
  private listener?: Search;
  private letters = 0;

  /** Undefined where the kernel cannot run. */
  static borrow(): Instance | undefined {
    return idle.pop() ?? Instance.create();
  }

  private static create(): Instance | undefined {
    const host = {
      found: () => instance?.listener?.found(instance.solutions[instance.letters]),
      spend: (work: number) => instance?.listener?.budget.spend(work),
    };
    const exports = instantiate({ host });
    const instance: Instance | undefined = exports && new Instance(exports);
    return instance;
  }

  private constructor(exports: Exports) {
    const integersAt = (name: Address) => new Int32Array(exports.memory.buffer, exports[name].value);
    this.exports = exports;
    this.mostEquations = exports.MAX_EQUATIONS.value;
    this.mostForms = exports.MAX_FORMS.value;
    this.formLength = exports.FORM_LENGTH.value;
    this.weights = new Float64Array(exports.memory.buffer, exports.weights.value);
    this.signs = integersAt('signs');
    this.starts = integersAt('starts');
    this.least = integersAt('least');
    this.most = integersAt('most');
    this.solutions = Array.from({ length: this.formLength }, (_, length) => integersAt('digits').subarray(0, length));
  }

  /** Returns false, having reported nothing, if the kernel declines the puzzle. */
  search(base: number, letters: number, equations: number, search: Search): boolean {
    this.listener = search;
    this.letters = letters;
    return this.exports.search(base, letters, equations) !== 0;
  }

  giveBack(): void {
    this.listener = undefined;
    idle.push(this);
  }
}
