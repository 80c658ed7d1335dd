import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The shell has no windows or toolbars to build for each test.
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'microsoft-edge',
];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function installed() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env;
  const windowsRoots = [PROGRAMFILES, x86, LOCALAPPDATA].filter((root) => root !== undefined);
  return [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => windowsRoots.map((root) => join(root, path))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installers() {
  const download = 'npx playwright install --no-shell chromium';
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  // Debian's package comes first where it can, because it brings the system libraries that a download lacks.
  const apt = 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell';
  return canUseApt ? [apt, download] : [download];
}

/** The path of a browser to test in: `BROWSER_PATH`, an installed one, or one that this installs. */
export function findBrowser() {
  const chosen = process.env.BROWSER_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`BROWSER_PATH names ${chosen}, which does not exist.`);
  let found = chosen || installed();
  for (const command of installers()) {
    if (found) break;
    console.error(`No browser found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
    found = installed();
  }
  if (found) return found;
  throw new Error('The browser tests need Chrome, Chromium or Edge. Install one, or set BROWSER_PATH.');
}
