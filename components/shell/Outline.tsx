import { Plus } from 'lucide-react';
import { type JSX, useMemo, useState } from 'react';
import { entityMadeBy } from '../../engine/compiler/analysis/symbols';
import type { Compilation } from '../../engine/compiler/compilation';
import { headText, titleOf } from '../../engine/graphs/naming';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { Entity } from '../../engine/compiler/program/entity';
import type { Node } from '../../engine/compiler/syntax/tree';
import { foldTyped } from '../../engine/compiler/text/names';
import { useStory } from '../../src/studio/document';
import { reveal } from '../../src/studio/selection';
import { activeView } from '../../src/studio/workspace';
import { LongList } from '../ui/LongList';
import { Menu } from '../ui/Menu';
import { IconButton } from '../ui/parts';
import { commands } from './registry';

const GROUPS: Partial<Record<FormId, string>> = {
  story: 'Story',
  'define-trait': 'Traits',
  'define-action': 'Actions',
  'define-topics': 'Topics',
  'define-sequence': 'Sequences',
  'define-machine': 'Machines',
  'define-timer': 'Timers',
  'define-arc': 'Arcs',
  'define-phrase': 'Phrases',
  'define-phrasebook': 'Phrasebooks',
  'override-message': 'Stock messages',
  'define-condition': 'Conditions',
  'define-counter': 'Counters',
  'define-sound': 'Media',
  'define-music': 'Media',
  'define-image': 'Media',
};
const KINDS: Readonly<Record<string, string>> = { room: 'Rooms', region: 'Regions', person: 'People', door: 'Doors' };
const KEPT = 'Kept, not simulated';
const RULED = 'With rules';
const ORDER = [
  'Story',
  'Rooms',
  'Regions',
  'People',
  'Things',
  'Doors',
  ...Object.values(GROUPS).slice(1),
  'Other',
  KEPT,
];
const FIRST: Readonly<Record<string, readonly string[]>> = {
  rules: [RULED, 'Traits', 'Actions', 'Topics', 'Sequences', 'Machines'],
  phrases: ['Phrases', 'Phrasebooks', 'Stock messages'],
  arcs: ['Arcs', 'Counters'],
};

type Entry = string | { readonly node: Node; readonly name: string };

function groupOf({ form }: Node, entity: Entity | undefined, view: string): string {
  if (FORMS[form].kept) return KEPT;
  if (!entity) return GROUPS[form] ?? 'Other';
  return view === 'rules' && entity.rules.length > 0 ? RULED : (KINDS[entity.kind] ?? 'Things');
}

function entriesOf(story: Compilation, filter: string, view: string): Entry[] {
  const groups = new Map<string, Entry[]>(['Story', ...(FIRST[view] ?? []), ...ORDER].map((name) => [name, []]));
  for (const node of story.model.declarations) {
    const entity = entityMadeBy(story.model, node);
    const group = groupOf(node, entity, view);
    const name = group === 'Other' || group === KEPT ? headText(story, node) : titleOf(story, node);
    if (node.form !== 'comment' && (filter === '' || foldTyped(name).includes(foldTyped(filter))))
      groups.get(group)!.push({ node, name });
  }
  return [...groups].flatMap(([name, entries]) => (entries.length > 0 ? [name, ...entries] : []));
}

export function Outline(): JSX.Element {
  const [story, view] = [useStory(), activeView.use()];
  const [filter, setFilter] = useState('');
  const entries = useMemo(() => entriesOf(story, filter, view), [story, filter, view]);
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
        <Menu
          groups={[
            commands()
              .filter(({ group }) => group === 'Add')
              .map(({ label, run }) => ({ label, run: run! })),
          ]}
        >
          <IconButton icon={Plus} label="Add" look="" />
        </Menu>
      </div>
      <LongList label="Outline" items={entries} className="outline-list">
        {(entry) =>
          typeof entry === 'string' ? (
            <h2 className="eyebrow">{entry}</h2>
          ) : (
            <button type="button" className="truncate" onClick={() => reveal(entry.node, 'outline')}>
              {entry.name}
            </button>
          )
        }
      </LongList>
    </div>
  );
}
