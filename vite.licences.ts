import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function noticeOf(folder: string): { heading: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return {
    heading: `## ${name} - ${version} (${license})`,
    text: file ? readFileSync(join(folder, file), 'utf8') : '',
  };
}

/** Vite's list of licences leaves out what only a worker holds. `gather` goes in each worker's build, and `append` in the page's. */
export function workerLicences(fileName: string): { gather: () => Plugin[]; append: Plugin } {
  const folders = new Set<string>();
  const gather: Plugin = {
    name: 'gather-worker-licences',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder] = /^\P{Cc}*\/node_modules\/(@[^/]+\/)?[^/]+/u.exec(id) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
  const append: Plugin = {
    name: 'append-worker-licences',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const list = bundle[fileName];
        if (list?.type !== 'asset') return this.error(`Vite has not written ${fileName}.`);
        for (const { heading, text } of [...folders].sort().map(noticeOf))
          if (!String(list.source).includes(heading)) list.source += `\n${heading}\n\n${text.trim()}\n`;
      },
    },
  };
  return { gather: () => [gather], append };
}
