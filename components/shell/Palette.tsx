import { Command } from 'cmdk';
import { type JSX, useState } from 'react';
import { nounFor } from '../../engine/compiler/analysis/symbols';
import { ownerName } from '../../engine/graphs/naming';
import { holeText, type Node, walk } from '../../engine/compiler/syntax/tree';
import type { Compilation } from '../../engine/compiler/compilation';
import { foldTyped } from '../../engine/compiler/text/names';
import { useStory } from '../../src/studio/document';
import { reveal } from '../../src/studio/selection';
import { Dialog } from '../ui/Dialog';
import { closeDialog } from './dialogs';
import { commands } from './registry';
import { shortcutText } from './shortcuts';

const MOST_RESULTS = 30;

interface Result {
  readonly label: string;
  readonly detail?: string;
  readonly run: () => unknown;
}

/** Finds names, prose and commands. A leading `>` asks for commands alone. */
function names({ model }: Compilation): Result[] {
  const { symbols, draft, header } = model;
  const results = [...symbols.values()].map((symbol) => ({
    label: symbol.name,
    detail: `${symbol.kind === 'entity' ? draft.entities[symbol.index]!.kind : nounFor(symbol.kind)}${symbol.owner ? ` of ${symbol.owner.name}` : ''}`,
    run: () => reveal(symbol, 'palette'),
  }));
  return header
    ? [...results, { label: draft.about.title, detail: 'story', run: () => reveal(header, 'palette') }]
    : results;
}

export default function Palette(): JSX.Element {
  const story = useStory();
  const [query, setQuery] = useState('');
  const wanted = foldTyped(query.replace(/^>/, ''));
  const fits = (text: string): boolean => wanted.split(' ').every((word) => foldTyped(text).includes(word));
  const bestFirst = (results: Result[]): Result[] =>
    results.sort((a, b) => Number(foldTyped(b.label) === wanted) - Number(foldTyped(a.label) === wanted));
  const isOpen = !query.startsWith('>') && wanted !== '';
  const prose: Node[] = [];
  if (isOpen && wanted.length > 2)
    for (const node of story.model.declarations)
      walk(
        node,
        (inner) =>
          inner.form === 'prose' &&
          prose.length < MOST_RESULTS &&
          holeText(inner, 'text')!.toLowerCase().includes(wanted) &&
          prose.push(inner),
      );
  const groups: [string, Result[]][] = [
    ['Names', !isOpen ? [] : bestFirst(names(story).filter(({ label }) => fits(label))).slice(0, MOST_RESULTS)],
    [
      'Commands',
      bestFirst(
        commands()
          .filter(
            ({ label, keywords = '', available, run }) =>
              run && available?.() !== false && fits(`${label} ${keywords}`),
          )
          .map((command) => ({ label: command.label, detail: shortcutText(command), run: command.run! })),
      ),
    ],
    [
      'Text',
      prose.map((node) => {
        const text = holeText(node, 'text')!;
        const from = Math.max(0, text.toLowerCase().indexOf(wanted) - 24);
        return {
          label: `${from > 0 ? '…' : ''}${text.slice(from, from + 64)}`,
          detail: ownerName(story, node),
          run: () => reveal(node, 'palette'),
        };
      }),
    ],
  ];
  return (
    <Dialog title="Find anything" onClose={closeDialog}>
      <Command shouldFilter={false} label="Find anything">
        <Command.Input
          className="input"
          value={query}
          onValueChange={setQuery}
          placeholder="A name, some text, or a command"
        />
        <Command.List>
          <Command.Empty>Nothing matches.</Command.Empty>
          {groups
            .filter(([, results]) => results.length > 0)
            .map(([heading, results]) => (
              <Command.Group key={heading} heading={heading}>
                {results.map(({ label, detail, run }, at) => (
                  <Command.Item
                    key={`${label}${at}`}
                    value={`${heading} ${at} ${label}`}
                    className="option"
                    onSelect={() => {
                      closeDialog();
                      run();
                    }}
                  >
                    <span className="truncate">{label}</span>
                    <span className="muted truncate">{detail}</span>
                  </Command.Item>
                ))}
              </Command.Group>
            ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
