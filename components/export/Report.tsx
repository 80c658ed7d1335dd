import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import type { Position } from '../../engine/compiler/text/span';
import { counted } from '../../engine/compiler/text/wording';
import type { Note } from '../../engine/export/conversion';
import type { ExportReport, PlacedRemark } from '../../engine/export/report';
import { isRefused, PARSER_NOTE, type Target } from '../../engine/export/targets';
import { useProject } from '../studio/context';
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

interface RemarksProps {
  readonly label: string;
  readonly remarks: readonly PlacedRemark[];
}

function Remarks({ label, remarks }: RemarksProps): JSX.Element {
  const { dialogs, selection } = useProject();
  const [shown, setShown] = useState(PAGE);
  const goTo = (at: Position): void => {
    dialogs.close();
    selection.reveal(at, 'export', 'source');
  };
  return (
    <>
      <ul className="export-remarks" aria-label={label}>
        {remarks.slice(0, shown).map(({ kind, message, at, line }, index) => (
          <li key={index}>
            <div className="export-remark-head">
              {kind && KINDS[kind]}
              {at && (
                <button type="button" title="Show this line in the source" onClick={() => goTo(at)}>
                  {line?.name}
                </button>
              )}
              {line && <code className="truncate muted">{line.text}</code>}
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

interface ReportProps {
  readonly report: ExportReport;
  readonly target: Target;
  /** The questions for the author. */
  readonly children: ReactNode;
}

export function Report({ report: { notes, rewrites }, target, children }: ReportProps): JSX.Element {
  return (
    <>
      <Outlook notes={notes} target={target} />
      {notes.length > 0 && <Remarks label="Differences" remarks={notes} />}
      {rewrites.length > 0 && (
        <details>
          <summary>{counted(rewrites.length, 'rewrite')} that the player will not notice</summary>
          <Remarks label="Rewrites" remarks={rewrites} />
        </details>
      )}
      <p className="muted">{PARSER_NOTE}</p>
      {children}
    </>
  );
}
