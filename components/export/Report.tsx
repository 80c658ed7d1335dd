import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type JSX, type ReactNode, useMemo, useState } from 'react';
import { MEDIA_FAULTS } from '../../engine/compiler/analysis/media';
import type { Compilation } from '../../engine/compiler/compilation';
import type { Note, Remark } from '../../engine/export/conversion';
import type { Converted, Target } from '../../engine/export/convert';
import { isRefused } from '../../engine/export/targets';
import { lineEnd, lineStart } from '../../engine/compiler/text/lines';
import { locatorOf, type Sources, textOf } from '../../engine/compiler/text/sources';
import { type Position, startOf } from '../../engine/compiler/text/span';
import { counted } from '../../engine/compiler/text/wording';
import { reveal } from '../../src/studio/selection';
import { closeDialog } from '../shell/dialogs';
import { Button, Chip } from '../ui/parts';

const KINDS = {
  refused: <Chip tone="danger">Mend first</Chip>,
  lost: <Chip tone="danger">Not carried over</Chip>,
  differs: <Chip tone="warning">Plays differently</Chip>,
  chosen: <Chip tone="neutral">Renamed</Chip>,
} satisfies Record<Note['kind'], JSX.Element>;
const ICONS = { success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };
const PAGE = 100;

interface VerdictProps {
  readonly tone: keyof typeof ICONS;
  readonly title: string;
  readonly children?: ReactNode;
}

export function Verdict({ tone, title, children }: VerdictProps): JSX.Element {
  const Icon = ICONS[tone];
  return (
    <div className={`export-verdict tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon size={18} aria-hidden />
      <div>
        <strong>{title}</strong>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}

function goTo(at: Position): void {
  closeDialog();
  reveal(at, 'export', 'source');
}

function lineAt(sources: Sources, { file, offset }: Position): string {
  const text = textOf(sources, file);
  return text.slice(lineStart(text, offset), lineEnd(text, offset)).trim();
}

interface RemarksProps {
  readonly label: string;
  readonly remarks: readonly (Remark & Partial<Note>)[];
  readonly sources: Sources;
}

function Remarks({ label, remarks, sources }: RemarksProps): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const locate = useMemo(() => locatorOf(sources), [sources]);
  const placeOf = (at: Position): string =>
    `${at.file === sources.main ? 'Line' : `${at.file}, line`} ${locate(at).line}`;
  return (
    <>
      <ul className="export-remarks" aria-label={label}>
        {remarks.slice(0, shown).map(({ kind, message, at }, index) => (
          <li key={index}>
            <div className="export-remark-head">
              {kind && KINDS[kind]}
              {at && (
                <button type="button" title="Show this line in the source" onClick={() => goTo(at)}>
                  {placeOf(at)}
                </button>
              )}
              {at && <code className="truncate muted">{lineAt(sources, at)}</code>}
            </div>
            <p>{message}</p>
          </li>
        ))}
      </ul>
      {remarks.length > shown && (
        <Button look="small" onClick={() => setShown(shown + PAGE)}>
          Show more ({remarks.length - shown} left)
        </Button>
      )}
    </>
  );
}

function Outlook({ notes, target }: { readonly notes: readonly Note[]; readonly target: Target }): JSX.Element {
  const { length } = notes;
  if (isRefused({ notes }))
    return (
      <Verdict tone="danger" title="Sharpee would refuse this story">
        The lines marked “Mend first” need a choice that only you can make.
      </Verdict>
    );
  const outcome = length > 0 ? counted(length, 'difference') : 'nothing lost';
  if (target !== '3.3')
    return (
      <Verdict tone="warning" title={`Converted to Chord ${target}, with ${outcome}`}>
        It follows the rules of Chord {target}, and has not been tried in a Sharpee of that version.
      </Verdict>
    );
  return (
    <Verdict tone={length > 0 ? 'warning' : 'success'} title={`Ready for Sharpee, with ${outcome}`}>
      Sharpee words its stock replies in its own way.
    </Verdict>
  );
}

/** The sounds and images that the story names and the export cannot bring. */
function absentMedia({ diagnostics }: Compilation): Note[] {
  return diagnostics
    .filter(({ code }) => MEDIA_FAULTS.some((fault) => fault === code))
    .map(({ message, span }) => ({ kind: 'lost', message, at: startOf(span) }));
}

interface ReportProps {
  readonly converted: Converted;
  readonly target: Target;
  /** The story that the lines are counted in. */
  readonly story: Compilation;
  /** The questions for the author. */
  readonly children: ReactNode;
}

export function Report({ converted, target, story, children }: ReportProps): JSX.Element {
  const [{ sources }, { rewrites }] = [story, converted];
  const notes = [...absentMedia(story), ...converted.notes];
  const refusalsFirst = notes.toSorted((a, b) => Number(b.kind === 'refused') - Number(a.kind === 'refused'));
  return (
    <>
      <Outlook notes={notes} target={target} />
      {notes.length > 0 && <Remarks label="Differences" remarks={refusalsFirst} sources={sources} />}
      {rewrites.length > 0 && (
        <details>
          <summary>{counted(rewrites.length, 'rewrite')} that the player will not notice</summary>
          <Remarks label="Rewrites" remarks={rewrites} sources={sources} />
        </details>
      )}
      {children}
    </>
  );
}
