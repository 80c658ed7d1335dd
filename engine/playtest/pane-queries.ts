import { playLedger } from './details/ledger';
import { commandCompletions, playPane } from './pane';

export const PANE_QUERIES = { playPane, playLedger, commandCompletions };
