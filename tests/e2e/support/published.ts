import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button, test, transcript } from './studio';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Cuts publishing's search short, for a test that does not look at the routes. */
export const BRIEFLY = ['--seconds', '0.5'];

/** Publishes a story's file with the command line, and gives the page's address. */
export function publishFile(story: string, name = 'game.html', ...flags: string[]) {
  const page = test.info().outputPath(name);
  mkdirSync(dirname(page), { recursive: true });
  execFileSync(process.execPath, ['dist/cli/fretboard.js', 'publish', story, '-o', page, ...flags], { stdio: 'pipe' });
  return pathToFileURL(page).href;
}

export function publishText(
  text: string,
  files: Record<string, string | Uint8Array> = {},
  name?: string,
  ...flags: string[]
) {
  for (const [path, content] of Object.entries({ ...files, 'game.story': text }))
    writeFileSync(test.info().outputPath(path), content);
  return publishFile(test.info().outputPath('game.story'), name, ...flags);
}

/** A copy of a published page with other settings, which saves publishing it again. */
export function presented(url: string, changes: object) {
  const path = test.info().outputPath('presented.html');
  const page = readFileSync(new URL(url), 'utf8').replace(/(?<=id="story">)[^<]*/, (json) => {
    const publication = JSON.parse(json);
    Object.assign(publication.presentation, changes);
    return JSON.stringify(publication).replaceAll('<', '\\u003c');
  });
  writeFileSync(path, page);
  return pathToFileURL(path).href;
}

export const aids = (page: Page) => page.getByRole('complementary', { name: 'Touch controls' });
export const ending = (page: Page) => page.getByRole('region', { name: /^(Score card|The end)$/ });
export const place = (page: Page) => page.getByRole('heading', { level: 1 });

export async function chooseFromMenu(page: Page, label: string) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), label).click();
}

/**
 * Taps through moves that are parted by full stops. A move begins with a point of the compass, a name in the prose, a
 * panel and a button in it (`Carrying: key`), or an answer (`1 Yes`), and goes on through menus with ` > `.
 */
export async function tap(page: Page, moves: string) {
  for (const move of moves.split('. ')) {
    const [first, ...picks] = move.split(' > ');
    const [panel, item] = first.split(': ');
    if (item) {
      await button(aids(page), panel).tap();
      await button(page.getByRole('region', { name: panel }), item).tap();
    } else if (first === 'Do…') await button(aids(page), first).tap();
    else if (picks.length > 0) await button(transcript(page), first).last().tap();
    else await button(page, first).tap();
    for (const pick of picks) await button(page.getByRole('dialog'), pick).tap();
  }
}

export function watchSounds() {
  const playing = ((window as any).playing = new Set());
  HTMLMediaElement.prototype.play = async function () {
    playing.add(this);
  };
  HTMLMediaElement.prototype.pause = function () {
    playing.delete(this);
  };
}
