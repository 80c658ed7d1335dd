import type { Project } from '../../src/studio/project';
import { mayEdit } from '../../src/studio/read-only';
import { pickFiles } from '../files/pick';
import type { Command } from '../studio/commands';
import { lazyComponent } from '../ui/lazy';
import type { Scope } from './scope';

const AddLanguage = lazyComponent(() => import('./AddLanguage'));
const ExportTable = lazyComponent(() => import('./ExportTable'));
const ImportTable = lazyComponent(() => import('./ImportTable'));
const FindAndReplace = lazyComponent(() => import('./FindAndReplace'));

const TABLE_ENDINGS = ['.csv', '.tsv', '.po', '.pot'];

export const isTableFile = ({ name }: File): boolean => TABLE_ENDINGS.some((end) => name.toLowerCase().endsWith(end));

/** One after another. */
export function importTables(project: Project, [file, ...rest]: readonly File[]): void {
  if (!file || !mayEdit(project)) return project.dialogs.close();
  void project.drafts.flush();
  project.dialogs.open(<ImportTable file={file} onDone={() => importTables(project, rest)} />);
}

export function askImport(project: Project): void {
  if (!mayEdit(project)) return;
  pickFiles((files) => importTables(project, files), { accept: [...TABLE_ENDINGS, '.txt'].join(',') });
}

export const askExport = ({ dialogs }: Project, scope: Scope = {}): void => dialogs.open(<ExportTable {...scope} />);

export function askLanguage(project: Project): void {
  if (mayEdit(project)) project.dialogs.open(<AddLanguage />);
}

export function askReplace(project: Project, scope: Scope & { readonly find?: string } = {}): void {
  if (mayEdit(project)) project.dialogs.open(<FindAndReplace {...scope} />);
}

export const SCRIPT_COMMANDS: readonly Command[] = [
  {
    id: 'script.replace',
    changesStory: true,
    label: 'Find and replace in every text',
    group: 'Script',
    run: (project) => askReplace(project),
  },
  {
    id: 'script.export',
    label: 'Export the script as CSV or PO',
    group: 'Script',
    keywords: 'spreadsheet proofread translate',
    run: (project) => askExport(project),
  },
  {
    id: 'script.import',
    changesStory: true,
    label: 'Import a CSV or PO table',
    group: 'Script',
    keywords: 'spreadsheet corrections translation',
    run: askImport,
  },
  {
    id: 'script.language',
    changesStory: true,
    label: 'Add a language',
    group: 'Script',
    keywords: 'translate locale',
    run: askLanguage,
  },
];
