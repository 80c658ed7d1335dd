import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const manual = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const prose = (page: string) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

test.each(['README.md', ...manual])('each link in %s leads to a file and a heading that exist', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(manual.filter((page) => !linked.includes(page))).toEqual([]);
});
