import { type JSX, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { languageName, localeTag } from '../../engine/script/locale';
import { type OpenedTable, openTable } from '../../src/studio/script-files';
import { languageFor } from '../../src/studio/script-languages';
import { useProject } from '../studio/context';
import { useLanguages } from '../studio/languages';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/fields';
import { Button } from '../ui/parts';
import { ImportPlan } from './ImportPlan';
import { LanguageField, tagFor } from './LanguageField';
import { useScript } from './use-script';
import './script.css';

interface Props {
  readonly file: File;
  readonly onDone: () => void;
}

/** Neither is a language's tag. */
const [CORRECTIONS, ANOTHER] = ['corrections', 'another'];

function Stopped({ problem, onDone }: { readonly problem?: string } & Pick<Props, 'onDone'>): JSX.Element {
  return (
    <>
      {problem && <p className="problem" role="alert">{`${problem} Nothing was changed.`}</p>}
      <footer>
        <Button onClick={onDone}>Close</Button>
      </footer>
    </>
  );
}

/** A CSV file does not say its language, but its name may: `tide.fr.csv`. */
function firstTarget({ locale, needsLocale }: OpenedTable, name: string): string {
  if (locale !== undefined || !needsLocale) return locale ?? CORRECTIONS;
  const tag = localeTag(/\.([a-z\d_-]+)[^.]*\.[^.]+$/i.exec(name)?.[1] ?? '');
  return tag !== undefined && languageName(tag) !== tag ? tag : ANOTHER;
}

function Importing({ table, file, onDone }: Props & { readonly table: OpenedTable }): JSX.Element {
  const project = useProject();
  const [script, { usable }, bundle] = [useScript(), useLanguages(), useStore(project.document)];
  const [first] = useState(() => firstTarget(table, file.name));
  const [target, setTarget] = useState(first);
  const [typed, setTyped] = useState('');
  const locale = useMemo(() => (target === ANOTHER ? tagFor(typed) : localeTag(target)), [target, typed]);
  const language = useMemo(() => (locale ? languageFor(bundle, locale) : undefined), [bundle, locale]);
  const problem = language && 'refused' in language ? language.refused : locale && table.whyNotIn(locale);
  const translation = language && 'translation' in language ? language.translation : undefined;
  const tags = [...new Set([...usable.keys(), localeTag(first) ?? []].flat())];
  return (
    <>
      <div className="script-fields">
        <Select
          label="Import it as"
          value={target}
          options={[
            ...(first === CORRECTIONS ? [[CORRECTIONS, 'Corrections to the story'] as const] : []),
            ...tags.map((tag) => [tag, `A translation into ${languageName(tag)}`] as const),
            [ANOTHER, 'A translation into…'],
          ]}
          onChange={setTarget}
        />
        {target === ANOTHER && <LanguageField value={typed} onChange={setTyped} />}
      </div>
      {script?.hasErrors && (
        <p className="tone-warning toned">The story has errors, so some of its texts may not be found.</p>
      )}
      {script && !problem && (translation ?? target === CORRECTIONS) ? (
        <ImportPlan key={locale} rows={script.rows} table={table} translation={translation} onDone={onDone} />
      ) : (
        <Stopped problem={problem} onDone={onDone} />
      )}
    </>
  );
}

export default function ImportTable({ file, onDone }: Props): JSX.Element {
  const [opened, setOpened] = useState<Awaited<ReturnType<typeof openTable>>>();
  useEffect(() => void openTable(file).then(setOpened), [file]);
  return (
    <Dialog wide title={`Import “${file.name}”`} about="Nothing is written until you say so." onClose={onDone}>
      {opened && 'rows' in opened && <Importing table={opened} file={file} onDone={onDone} />}
      {opened && 'refused' in opened && <Stopped problem={opened.refused} onDone={onDone} />}
    </Dialog>
  );
}
