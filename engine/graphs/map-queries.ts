export const MAP_QUERIES = {};
