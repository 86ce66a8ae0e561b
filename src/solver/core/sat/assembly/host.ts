/** Records work with the budget, which may throw through the learner. It is then only fit to be loaded again. */
export declare function spend(work: i32): void;
