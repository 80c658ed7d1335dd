import { ArrowDown, ArrowUp, Copy, Pencil, Plus, Trash2, X } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import { symbolOf } from '../../engine/compiler/analysis/symbols';
import type { Compilation } from '../../engine/compiler/compilation';
import { duplicate } from '../../engine/editing/clipboard';
import { editLine, moveLine } from '../../engine/editing/lines';
import { removeNodes } from '../../engine/editing/remove';
import { setList } from '../../engine/editing/world';
import { headText, ownerName, titleOf, toneOf } from '../../engine/graphs/naming';
import { FORMS } from '../../engine/language/forms';
import { childOf, childrenOf, declarationOf, holeItems, type Node } from '../../engine/compiler/syntax/tree';
import { toKey } from '../../engine/compiler/text/names';
import { attempt, perform } from '../../src/studio/edit';
import { reveal } from '../../src/studio/selection';
import { compose } from '../forms/compose';
import { LineEditor } from '../forms/LineEditor';
import type { InspectorProps } from '../shell/contributions';
import { askRename, confirmRemoval, deleteNodes } from '../shell/editing';
import { Check } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Chip, IconButton, Section } from '../ui/parts';
import { TextOf } from './TextOf';

/** The parts that inspectors are made of. */

export function Heading({
  node,
  story,
  kind = FORMS[node.form].label,
  children,
}: InspectorProps & { readonly kind?: string; readonly children?: ReactNode }): JSX.Element {
  const symbol = node.form === 'states' ? undefined : symbolOf(story.model, node);
  const parent = node.inline ? declarationOf(node) : node.parent;
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow">{titleOf(story, node)}</h2>
        {symbol && <IconButton icon={Pencil} label="Rename" onClick={() => askRename(symbol)} />}
        {node.form !== 'story' && !node.inline && (
          <IconButton icon={Copy} label="Duplicate" onClick={() => perform(duplicate, { nodes: [node] })} />
        )}
        {node.form !== 'story' && <IconButton icon={Trash2} label="Delete" onClick={() => deleteNodes([node])} />}
      </div>
      <div className="row wrap">
        {kind !== titleOf(story, node) && <Chip tone={toneOf(node)}>{kind.toLowerCase()}</Chip>}
        {parent && (
          <button type="button" className="chip tone-neutral" onClick={() => reveal(parent, 'inspector')}>
            <span className="truncate">
              in {parent.parent && parent.form !== 'phrases' ? titleOf(story, parent) : ownerName(story, parent)}
            </span>
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

export function AddButton({ label, onClick }: { readonly label: string; readonly onClick: () => void }): JSX.Element {
  return <IconButton icon={Plus} label={label} onClick={onClick} />;
}

function Movers({ node }: { readonly node: Node }): JSX.Element | null {
  const { parent } = node;
  const at = parent?.children.indexOf(node) ?? -1;
  if (!parent || at < 0) return null;
  return (
    <>
      {[[ArrowUp, 'Move up', at - 1] as const, [ArrowDown, 'Move down', at + 2] as const].map(
        ([icon, label, index]) =>
          index >= 0 &&
          index <= parent.children.length && (
            <IconButton
              key={label}
              icon={icon}
              label={label}
              onClick={() => perform(moveLine, { node, parent, index }, { keepSelection: true })}
            />
          ),
      )}
    </>
  );
}

export function Item({
  node,
  story,
  movable,
  children,
}: InspectorProps & { readonly movable?: boolean; readonly children?: ReactNode }): JSX.Element {
  return (
    <div className="item">
      <button type="button" className="grow row" onClick={() => reveal(node, 'inspector')}>
        {children ?? (
          <span className="truncate" title={headText(story, node)}>
            {headText(story, node)}
          </span>
        )}
      </button>
      <span className="on-hover">
        {movable && <Movers node={node} />}
        <IconButton icon={X} label="Remove" onClick={() => deleteNodes([node])} />
      </span>
    </div>
  );
}

export function Lines({
  title,
  nodes,
  story,
  movable,
  add,
  onAdd,
}: {
  readonly title: string;
  readonly nodes: readonly Node[];
  readonly story: Compilation;
  readonly movable?: boolean;
  readonly add: string;
  readonly onAdd: () => void;
}): JSX.Element {
  return (
    <Section title={title} action={<AddButton label={add} onClick={onAdd} />}>
      {nodes.map((node, at) => (
        <Item key={at} node={node} story={story} movable={movable} />
      ))}
    </Section>
  );
}

export function Variants({ node, story, onAdd }: InspectorProps & { readonly onAdd: () => void }): JSX.Element {
  const variants = childrenOf(node, 'prose');
  return (
    <Section
      title={variants.length > 1 ? 'Variants' : 'Text'}
      action={<AddButton label="Add a variant" onClick={onAdd} />}
    >
      {variants.map((prose, at) => (
        <div key={`${at}/${variants.length}`} className="stack" style={{ gap: 0 }}>
          <TextOf node={node} story={story} index={at} bare label={`Variant ${at + 1}`} />
          {variants.length > 1 && (
            <div className="row" style={{ justifyContent: 'flex-end', gap: 0 }}>
              <Movers node={prose} />
              <IconButton
                icon={X}
                label={`Remove variant ${at + 1}`}
                onClick={() => perform(removeNodes, { nodes: [prose] }, { keepSelection: true })}
              />
            </div>
          )}
        </div>
      ))}
    </Section>
  );
}

export function States({ node, story }: InspectorProps): JSX.Element {
  const line = childOf(node, 'states');
  const names = holeItems(line, 'names');
  const add = (text: string): ReturnType<typeof attempt> =>
    attempt(setList, {
      owner: node,
      form: 'states',
      items: [...names.map((name) => name.text), ...text.split(',').map(toKey).filter(Boolean)],
    });
  return (
    <Section title="States">
      <div className="row wrap">
        {names.map(({ text, span }, at) => (
          <span key={at} className="chip tone-world" style={{ paddingRight: 0 }}>
            <button
              type="button"
              style={{ minHeight: 24, minWidth: 24 }}
              title="Rename"
              onClick={() => askRename(story.model.declared.get(line!)?.[at])}
            >
              {text}
            </button>
            <IconButton
              icon={X}
              label={`Remove the state ${text}`}
              onClick={() => confirmRemoval(removeNodes, { nodes: [], names: [span] }, node)}
            />
          </span>
        ))}
      </div>
      <TextField
        entry
        bare
        label="Add states"
        placeholder={line ? 'Add a state' : 'Such as: asleep, awake'}
        value=""
        onCommit={add}
      />
      {line && (
        <Check
          label="Can go backwards"
          checked={line.holes.reversible !== undefined}
          onChange={(isOn) =>
            perform(editLine, { node: line, values: { reversible: isOn ? 'reversible' : undefined } })
          }
        />
      )}
    </Section>
  );
}

const MOST_USES = 40;

export function UsedBy({ node, story }: InspectorProps): JSX.Element | null {
  const lines = [...new Set(symbolOf(story.model, node)?.references.map((reference) => reference.node))].filter(
    (line) => declarationOf(line) !== node && line.form !== 'placement',
  );
  if (lines.length === 0) return null;
  return (
    <Section title="Used by">
      <ul className="lines">
        {lines.slice(0, MOST_USES).map((line, at) => (
          <li key={at}>
            <button type="button" className="truncate" onClick={() => reveal(line, 'inspector')}>
              {ownerName(story, line)} <span className="muted">{headText(story, line)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A line's own holes, less the name that it declares, which is changed by renaming. */
export function Settings({
  node,
  story,
  hidden = [],
}: InspectorProps & { readonly hidden?: readonly string[] }): JSX.Element {
  const declared = Object.entries(FORMS[node.form].holes)
    .filter(([, spec]) => spec.declares)
    .map(([name]) => name);
  return <LineEditor node={node} story={story} hidden={[...declared, ...hidden]} />;
}

export function Scores({ node, story }: InspectorProps): JSX.Element {
  return (
    <Lines
      title="Scores"
      story={story}
      nodes={childrenOf(node, 'score')}
      add="Add a score"
      onAdd={() => compose({ parent: node, forms: ['score'] })}
    />
  );
}
