import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { teamApi } from '../../src/studio/team/api';
import { tokenInFragment } from '../../src/team/protocol';
import { eventually, story, typeAfter } from '../studio/browser';
import { rawPage } from './raw';
import { CLI, kill, runServer, runServerFrom, scratchFolder, share, synced, syncOf, withEmptyData } from './support';

const root = scratchFolder();

const team = (...words: string[]) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [CLI, 'team', ...words], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();

test('one command serves a team, keeps its tokens to itself, and can be exported while it runs', async () => {
  const [data, out] = [join(root, 'data'), join(root, 'out')];
  // All that the package holds, with no node_modules to fall back on.
  for (const part of ['dist', 'package.json']) cpSync(part, join(root, 'package', part), { recursive: true });
  const { owner, output, child } = await runServerFrom(join(root, 'package/dist/cli/fretboard.js'), ['--data', data]);
  expect(output()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/ /);
  expect(await (await fetch(owner.server)).text()).toContain('<div id="root">');
  expect(await team('--data', data, '--port', '0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Another Fretboard is using'),
  });

  const { project, link, id } = await share(owner, {
    'a.story': story('Tide'),
    'art/sea.png': 'waves',
    'old.png': 'x',
  });
  const { token } = await link('comment');
  await (
    await rawPage({ ...owner, token }, 'project/other')
  ).closed;
  const folder = join(out, `a-${id.slice(0, 8)}`);
  expect(await team('export', '--data', data, '-o', out)).toMatchObject({ status: 0, stdout: `${folder}\n` });
  writeFileSync(join(folder, 'notes.txt'), 'Mine');
  typeAfter(project, 'Bare.', ' Cold.');
  project.edits.writeFiles([['old.png', undefined]], 'Delete');
  await synced(project);

  const renewed = tokenInFragment((await team('owner', '--data', data)).stdout)!;
  await eventually(() => syncOf(project)?.isCutOff).toBe(true);
  expect(await teamApi({ ...owner, token: renewed }).projects()).toEqual([{ id, title: 'Tide' }]);

  await kill(child, 'SIGTERM');
  expect([child.exitCode, existsSync(join(data, 'in-use.json'))]).toEqual([0, false]);
  await team('export', '--data', data, '-o', out);
  expect(filesIn(folder)).toEqual(['.fretboard-export.json', 'a.story', 'art/sea.png', 'notes.txt']);
  expect(readFileSync(join(folder, 'a.story'), 'utf8')).toBe(story('Tide', 'Bare. Cold.'));

  const stored = Buffer.concat(filesIn(data).map((path) => readFileSync(join(data, path))));
  expect([id, owner.token, renewed, token].map((word) => stored.includes(word))).toEqual([true, false, false, false]);
  const again = await runServer('--data', data);
  expect([output().split(owner.token).length - 1, output().includes(token), again.owner.token]).toEqual([
    1,
    false,
    undefined,
  ]);
}, 120_000);

test('data of a newer version is refused untouched', async () => {
  const data = join(root, 'newer');
  mkdirSync(data);
  writeFileSync(join(data, 'format.json'), '{"version":2}');
  for (const words of [[], ['export'], ['owner']])
    expect(await team(...words, '--data', data)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('newer Fretboard'),
    });
  expect([readdirSync(data), readFileSync(join(data, 'format.json'), 'utf8')]).toEqual([
    ['format.json'],
    '{"version":2}',
  ]);
});

test.each([
  [[], 'Name the folder'],
  [['--data', root, '--redis', 'redis://127.0.0.1'], 'give --database with --redis'],
  [['--database', 'secret'], 'Give --database an address such as'],
  [['export', '--data', join(root, 'none')], 'is not the data folder'],
])('team %j says what is wrong', async (words, message) =>
  expect(await team(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) }),
);

// A limit on the size of the server's files makes its writes fail, as a full disk does.
test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'a full disk shows as not synced, and the work syncs once there is room',
  async () => {
    const data = withEmptyData(join(root, 'full'));
    const { owner, child } = await runServer('--data', data);
    const { project, id } = await share(owner);
    const limit = (bytes: string) =>
      expect(spawnSync('prlimit', ['--pid', `${child.pid}`, `--fsize=${bytes}:`]).status).toBe(0);
    limit('1');
    typeAfter(project, 'Bare.', ' Cold.');
    await eventually(() => syncOf(project)).toMatchObject({
      status: 'unsynced',
      reason: expect.stringMatching(/disk is full|cannot use its database/),
    });
    limit('unlimited');
    await synced(project);
    await kill(child);
    await team('export', '--data', data, '-o', data);
    expect(readFileSync(join(data, `a-${id.slice(0, 8)}`, 'a.story'), 'utf8')).toContain('Bare. Cold.');
  },
  120_000,
);

test('a copy of the data folder is a backup, and pages send again what it lacks', async () => {
  const [data, copy] = [withEmptyData(join(root, 'original')), join(root, 'copy')];
  const first = await runServer('--data', data);
  const { project, way, id } = await share(first.owner);
  await kill(first.child, 'SIGTERM');
  cpSync(data, copy, { recursive: true });
  for (const folder of [data, copy]) {
    const { owner, child } = await runServer('--data', folder);
    way.leadTo(owner.server);
    if (folder === data) project.edits.writeFiles([['sea.png', new Uint8Array([1])]], 'Add');
    await synced(project);
    await kill(child, 'SIGTERM');
    await eventually(() => syncOf(project)?.status).toBe('unsynced');
  }
  await team('export', '--data', copy, '-o', copy);
  expect(filesIn(join(copy, `a-${id.slice(0, 8)}`))).toContain('sea.png');
}, 120_000);
