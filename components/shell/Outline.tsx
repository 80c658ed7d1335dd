import { Plus } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { NodeRef } from '../../engine/service/references';
import { useCommands } from '../studio/commands';
import { useIsReadOnly, useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { LongList } from '../ui/LongList';
import { Menu } from '../ui/Menu';
import { IconButton } from '../ui/parts';

export function Outline({ onChoose }: { readonly onChoose: () => void }): JSX.Element {
  const [{ selection, workspace }, commands] = [useProject(), useCommands()];
  const isReadOnly = useIsReadOnly();
  const [filter, setFilter] = useState('');
  const entries = useQuery('outline', { filter, view: workspace.activeView.use() }) ?? [];
  const choose = (node: NodeRef): void => {
    selection.reveal(node, 'outline');
    onChoose();
  };
  return (
    <div className="outline">
      <div className="row">
        <input
          id="outline-filter"
          className="input"
          aria-label="Filter the outline"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <Menu groups={[commands('Add')]}>
          <IconButton icon={Plus} label="Add" look="" disabled={isReadOnly} />
        </Menu>
      </div>
      <LongList label="Outline" items={entries} className="outline-list">
        {(entry) =>
          typeof entry === 'string' ? (
            <h2 className="eyebrow">{entry}</h2>
          ) : (
            <button type="button" className="truncate" onClick={() => choose(entry.node)}>
              {entry.name}
            </button>
          )
        }
      </LongList>
    </div>
  );
}
