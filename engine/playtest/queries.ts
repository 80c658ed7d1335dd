export const PLAYTEST_QUERIES = {};
