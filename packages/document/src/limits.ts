export const MAX_DOCUMENT_BYTES = 64 * 1024;
/** Lists and mappings inside one another. */
export const MAX_DEPTH = 16;
/** Uses of `*alias`, counting those that other aliases repeat. */
export const MAX_ALIASES = 50;
/** More than this in one file help nobody. */
export const MAX_PROBLEMS = 50;
