// What the kernel calls in ../instance.ts. Either may throw, which ends the search.

export declare function found(): void;
export declare function spend(work: i32): void;
