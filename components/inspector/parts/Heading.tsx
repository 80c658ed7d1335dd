import { Copy, Pencil, Trash2 } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Heading as HeadingModel } from '../../../engine/inspector/parts';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { askRename, deleteLines } from '../../shell/editing';
import { useIsReadOnly, useProject } from '../../studio/context';
import { Chip, IconButton } from '../../ui/parts';
import { useReveal } from './reveal';

interface Props {
  readonly node: NodeRef;
  readonly heading: Plain<HeadingModel>;
  /** More chips. */
  readonly children?: ReactNode;
}

export function Heading({ node, heading, children }: Props): JSX.Element {
  const [project, reveal, canEdit] = [useProject(), useReveal(), !useIsReadOnly()];
  const { title, kind, tone, named, isInline, within } = heading;
  const duplicate = (): void => void project.story.perform({ gesture: 'duplicate', nodes: [node] });
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow">{title}</h2>
        {canEdit && named && (
          <IconButton icon={Pencil} label="Rename" onClick={() => askRename(project, named.symbol, named.noun)} />
        )}
        {canEdit && node.form !== 'story' && !isInline && (
          <IconButton icon={Copy} label="Duplicate" onClick={duplicate} />
        )}
        {canEdit && node.form !== 'story' && (
          <IconButton icon={Trash2} label="Delete" onClick={() => void deleteLines(project, [node])} />
        )}
      </div>
      <div className="row wrap">
        {kind && <Chip tone={tone}>{kind}</Chip>}
        {within && (
          <button type="button" className="chip tone-neutral" onClick={() => reveal(within.node)}>
            <span className="truncate">part of {within.text}</span>
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
