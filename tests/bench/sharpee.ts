import { createRequire } from 'node:module';
import { compile } from '../../engine/compiler/compile';
import type { Sources } from '../../engine/compiler/text/sources';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { median, report } from './stories';

const ROUNDS = 30;
const COMPILES_A_ROUND = 25;
const SESSIONS_A_ROUND = 20;

/** In milliseconds of processor time, which other programs disturb less than the clock. */
async function cpuTime(work: () => unknown) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The two take turns, so that both meet the same load. The first half of the rounds warms up. */
async function compare(what: string, ours: () => Promise<number>, theirs: () => Promise<number>) {
  const rounds = [];
  for (let round = 0; round < ROUNDS * 2; round++) rounds.push({ ours: await ours(), theirs: await theirs() });
  const warm = rounds.slice(ROUNDS);
  report(`${what} here`, median(warm.map((round) => round.ours)), 'ms');
  report(`${what} in Sharpee`, median(warm.map((round) => round.theirs)), 'ms');
  report(`${what}, against Sharpee`, median(warm.map((round) => round.theirs / round.ours)), 'times as fast');
}

async function perCompile(work: () => unknown) {
  const time = await cpuTime(() => {
    for (let run = 0; run < COMPILES_A_ROUND; run++) work();
  });
  return time / COMPILES_A_ROUND;
}

/** `module` is the path of a CommonJS module that exports Sharpee's `chord`, `createStory` and `assembleGame`. */
export async function benchAgainstSharpee(module: string, name: string, sources: Sources, commands: readonly string[]) {
  const { chord, createStory, assembleGame } = createRequire(`${process.cwd()}/`)(module);
  const importResolver = (path: string) => sources.files.get(path) ?? sources.files.get(`${path}.chord`) ?? null;
  const compileThere = () => chord.compile(sources.files.get(sources.main), { importResolver });
  const { ir, diagnostics } = compileThere();
  const error = diagnostics.find(({ severity }: any) => severity === 'error');
  if (error) return console.log(`${name}: not compared, since Sharpee does not compile it (${error.code}).`);
  await compare(
    `${name}: compile`,
    () => perCompile(() => compile(sources)),
    () => perCompile(compileThere),
  );

  const game = loadGame(compile(sources).program!);
  async function turnHere() {
    const sessions = Array.from({ length: SESSIONS_A_ROUND }, () => new Session(game));
    for (const session of sessions) session.start();
    const time = await cpuTime(() => {
      for (const session of sessions) for (const command of commands) session.send(command);
    });
    return time / sessions.length / commands.length;
  }

  // Hatches print nothing here, so they print nothing there.
  const hatchModules: Record<string, Record<string, unknown>> = {};
  for (const hatch of ir.hatches) (hatchModules[hatch.modulePath] ??= {})[hatch.name] = () => ({ kind: 'empty' });
  async function turnThere() {
    const theirs = assembleGame(createStory(ir, { seed: 1, hatchModules }), { seed: 1 });
    await theirs.executeCommand('look');
    const time = await cpuTime(async () => {
      for (const command of commands) await theirs.executeCommand(command);
    });
    return time / commands.length;
  }
  await compare(`${name}: a turn`, turnHere, turnThere);
}
