export const GRAPH_QUERIES = {};
