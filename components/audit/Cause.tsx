import './audit.css';
import { type JSX, type ReactNode } from 'react';
import type { Link } from '../../engine/audit/because/link';
import type { FindingGroup } from '../../engine/audit/grouping';
import type { Tone } from '../../engine/graphs/board';
import { revealSite } from '../../src/studio/sites';
import { useProject } from '../studio/context';
import { Button, Chip } from '../ui/parts';
import { RemedyButton } from './RemedyButton';

const MOST_ALSO = 8;
const MOST_INDENTS = 6;
/** Their chains begin by saying the same. */
const TOLD_BY_CHAIN = ['unwinnable', 'dead-end', 'step-missable'];

export function WithNames({ message, names = [] }: Link): ReactNode[] {
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const parts =
    names.length > 0 ? message.split(new RegExp(`(?<![\\p{L}“])(${escaped.join('|')})(?!\\p{L})`, 'u')) : [message];
  return parts.map((part, at) =>
    at % 2 ? (
      <Chip key={at} tone="world">
        {part}
      </Chip>
    ) : (
      part
    ),
  );
}

interface Props {
  readonly finding: Pick<FindingGroup, 'message' | 'code' | 'because' | 'also'>;
  readonly label: string;
  readonly tone: Tone;
  /** Left out once the story has changed, since the sites then lead nowhere. */
  readonly revision: number | undefined;
  /** At the end of the heading. */
  readonly children?: ReactNode;
}

/** A finding as a chain, from what was wanted back to what is missing. */
export function Cause({
  finding: { message, code, because = [], also },
  label,
  tone,
  revision,
  children,
}: Props): JSX.Element {
  const project = useProject();
  const show = (site: number | undefined): (() => void) | undefined =>
    site === undefined || revision === undefined
      ? undefined
      : () => void revealSite(project, { site, revision }, 'audit');
  return (
    <section className={`cause tone-${tone}`} aria-label={label}>
      <header className="row">
        <span className="grow">
          <strong>{label}</strong> {!TOLD_BY_CHAIN.includes(code) && message}
        </span>
        {children}
      </header>
      <ol>
        {because.map((link, at) => (
          <li key={at} className="row" style={{ paddingLeft: 10 + Math.min(at, MOST_INDENTS) * 12 }}>
            <button type="button" disabled={!show(link.site)} onClick={show(link.site)}>
              {at > 0 && '↳ '}
              <WithNames {...link} />
            </button>
            {link.remedy && revision !== undefined && <RemedyButton remedy={link.remedy} revision={revision} />}
            {at === because.length - 1 && show(link.site) && (
              <Button look="small" onClick={show(link.site)}>
                Show
              </Button>
            )}
          </li>
        ))}
      </ol>
      {also.length > 0 && (
        <p className="also">
          <span className="muted">For the same reason:</span>
          {also.slice(0, MOST_ALSO).map((other, at) => (
            <button key={at} type="button" disabled={!show(other.site)} onClick={show(other.site)}>
              {other.message}
            </button>
          ))}
          {also.length > MOST_ALSO && <span className="muted">And {also.length - MOST_ALSO} more.</span>}
        </p>
      )}
    </section>
  );
}
