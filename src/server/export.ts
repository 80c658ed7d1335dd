import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { type Files, utf8 } from '../storage/files';
import { type Format, messageOf, readJson, type Report, required, stamp } from '../storage/format';
import { baseName, isClutter, leavesProject, safeFileName, withoutExtension } from '../storage/paths';
import { storedContents } from './contents';
import type { Database } from './database/database';
import { listProjects } from './projects';

/** Names what the last export wrote, so that the next removes a deleted file and nothing of anyone else's. */
const LIST = '.fretboard-export.json';
const LISTED: Format<{ files: string[] }> = { schema: v.object({ files: v.array(v.string()) }), migrations: [] };

const isSafe = (path: string): boolean => !leavesProject(path) && !isClutter(path.replaceAll('\\', '/'));

function replaceFile(path: string, bytes: Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(bytes)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), '.fretboard-export.tmp');
  writeFileSync(draft, bytes);
  renameSync(draft, path);
}

function writeFolder(folder: string, files: Files, lacking: readonly string[], report: Report): void {
  const list = join(folder, LIST);
  const earlier = existsSync(list) ? required(readJson(LISTED, readFileSync(list, 'utf8')), list).files : [];
  const listed = [...files.keys(), ...lacking].filter(isSafe).sort();
  for (const path of earlier) if (isSafe(path) && !listed.includes(path)) rmSync(join(folder, path), { force: true });
  for (const [path, bytes] of files) {
    if (isSafe(path)) replaceFile(join(folder, path), bytes);
    else report(`“${path}” is a hidden file, and was not written into ${folder}.`);
  }
  for (const path of lacking) report(`“${path}” has not reached the server yet, and was not written into ${folder}.`);
  replaceFile(list, utf8(`${JSON.stringify(stamp(LISTED, { files: listed }), undefined, 2)}\n`));
}

/** Writes each project into a folder of its own, whose name stays the same when the title changes. Gives those folders. */
export async function exportProjects(database: Database, root: string, report: Report): Promise<string[]> {
  const written: string[] = [];
  for (const { id, title } of await listProjects(database)) {
    try {
      const { main, files, lacking } = await storedContents(database, id);
      const folder = join(root, `${safeFileName(withoutExtension(baseName(main)))}-${id.slice(0, 8)}`);
      writeFolder(folder, files, lacking, report);
      written.push(folder);
    } catch (error) {
      report(`“${title}” was not written whole: ${messageOf(error)}`);
    }
  }
  return written;
}
