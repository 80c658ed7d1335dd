import combinations from './combinations';
import phrases from './phrases';
import rules from './rules';
import talk from './talk';
import text from './text';
import world from './world';

export const CASES = { text, phrases, world, rules, talk, combinations };
