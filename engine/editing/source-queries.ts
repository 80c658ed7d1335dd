export const SOURCE_QUERIES = {};
