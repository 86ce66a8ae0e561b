/**
 * The work, about a second's, allowed for each extra that a puzzle with several solutions gets. On a large, nearly empty
 * grid none of them would end, and each is of use when cut short.
 */
export const EXTRA_WORK = 100_000_000;
