// Installs the locked packages when any is missing or out of date. Plain JavaScript, because it runs before any tool exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const manifest = join(root, 'package.json');
const locked = readJson(join(root, 'package-lock.json')).packages;

function isInstalled(name) {
  const folders = createRequire(manifest).resolve.paths(`${name}/package.json`) ?? [];
  const found = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  return found !== undefined && readJson(found).version === locked[`node_modules/${name}`]?.version;
}

if (!Object.keys(readJson(manifest).devDependencies).every(isInstalled)) {
  console.error('Installing packages…');
  // A global install from git runs this with its own settings in the environment, so each is stated.
  const command = 'npm ci --include=dev --global=false --prefix . --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
