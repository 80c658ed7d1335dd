import { readdirSync } from 'node:fs';

/** A folder of public stories. They are not part of the project, so tests take them in only where `CORPUS` names it. */
export const CORPUS = process.env.CORPUS;

/** The stories in one of its folders, or in all, by their paths within it. */
export function corpusFiles(folder = '') {
  const files = CORPUS ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }) : [];
  return files.filter((file) => file.startsWith(folder) && file.endsWith('.story')).sort();
}

export const corpusPaths = (folder: string) => corpusFiles(folder).map((file) => `${CORPUS}/${file}`);
