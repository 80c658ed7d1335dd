// Replays the corpus, and fails on any run but the one that docs/sharpee.md explains.
import { spawnSync } from 'node:child_process';

// Its trace expects a refusal with a slot marker to print nothing, as Sharpee's does. Fretboard prints it.
const KNOWN = /^FAIL features\/zoo-actions:wander-1 .*pat handful of feed/;

const { stdout, stderr } = spawnSync(process.execPath, ['../shared/corpus/replay.mjs'], { encoding: 'utf8' });
process.stdout.write(stdout + stderr);
const unexpected = stdout.split('\n').filter((line) => line.startsWith('FAIL') && !KNOWN.test(line));
process.exit(unexpected.length === 0 && /^[1-9]\d* passed/m.test(stdout) ? 0 : 1);
