import combinations from './combinations';
import phrases from './phrases';
import rules from './rules';
import text from './text';
import world from './world';

export const CASES = { text, phrases, world, rules, combinations };
