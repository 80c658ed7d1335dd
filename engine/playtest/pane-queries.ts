export const PANE_QUERIES = {};
