export const INSPECTOR_QUERIES = {};
