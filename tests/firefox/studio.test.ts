import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../studio/browser';
import { FIRST_LIGHT_WIN } from '../support/stories';

// A stock Firefox, over WebDriver BiDi. Playwright drives only its own build, or one newer than Debian's.

async function serveStudio() {
  const server = spawn(process.execPath, ['dist/cli/fretboard.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  return /http\S+/.exec(String((await once(server.stdout, 'data'))[0]))![0];
}

async function openFirefox() {
  const downloads = mkdtempSync(join(tmpdir(), 'fretboard-firefox-'));
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  onTestFinished(async () => {
    await browser.close();
    rmSync(downloads, { recursive: true });
  });
  const [page, errors] = [await browser.newPage(), new Array<unknown>()];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.text().startsWith('Panel failed') && errors.push(message.text()));
  return { page, errors, downloads };
}

test('in Firefox the studio opens, edits, reloads, plays and publishes', async () => {
  const [address, { page, errors, downloads }] = await Promise.all([serveStudio(), openFirefox()]);
  const press = (name: string) =>
    page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();
  const textOf = (selector: string) => page.evaluate((it) => document.querySelector(it)?.textContent ?? '', selector);
  const source = () => page.evaluate(() => (window as any).fretboard.source());
  async function type(selector: string, line: string) {
    await page.locator(selector).click();
    await page.keyboard.type(`${line}\n`);
  }

  await page.goto(address);
  await page.waitForSelector('[data-card="Quay"]');
  await press('+ Room');
  await page.waitForSelector('.search-card input:focus');
  await page.keyboard.type('Slipway\n');
  await page.waitForSelector('[data-card="Slipway"] textarea:focus');
  await page.keyboard.type('Weed, and wet stone.');
  await eventually(source).toContain('Weed, and wet stone.');
  await page.waitForSelector('[data-save="saved"]');
  const edited = await source();

  await page.reload();
  await page.waitForSelector('[data-card="Slipway"]');
  expect(await source()).toBe(edited);
  await type('#play-command', 'north');
  await eventually(() => textOf('[role=log]')).toContain('Nets hang from the rafters');
  await press('Source');
  await eventually(() => textOf('.monaco-editor .view-lines')).toMatch(/create/);

  await press('Publish');
  await press('Download the game');
  const game = join(downloads, 'first-light.html');
  await eventually(() => existsSync(game) && statSync(game).size > 0).toBe(true);
  await page.goto(pathToFileURL(game).href);
  await press('Begin');
  await type('form input', FIRST_LIGHT_WIN);
  await eventually(() => textOf('header')).toContain('Keeper of the Light');
  expect(errors).toEqual([]);
}, 180_000);
