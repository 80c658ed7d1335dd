import { unbackedNouns } from './unbacked';

export const NOUN_QUERIES = { unbackedNouns };
