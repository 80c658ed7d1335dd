import { Command } from 'cmdk';
import { type JSX, type KeyboardEvent, useState } from 'react';
import { matching } from '../../engine/panels/matching';
import type { Answer } from '../../engine/service/protocol';
import { useCommands } from '../studio/commands';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Dialog } from '../ui/Dialog';

interface Result {
  readonly label: string;
  readonly detail?: string;
  readonly run: () => unknown;
}

/** Finds names, prose and commands. A leading `>` asks for commands alone. */
export default function Palette(): JSX.Element {
  const [{ story, selection, dialogs }, commands] = [useProject(), useCommands()];
  const [query, setQuery] = useState('');
  const [pointedAt, setPointedAt] = useState('');
  const typed = query.startsWith('>') ? '' : query;
  const found = useQuery('search', { typed });

  const groupsOf = (results: typeof found): [heading: string, results: Result[]][] => {
    const revealing = (items: Answer<'search'>['names'] = []): Result[] =>
      items.map(({ label, detail, span }) => ({ label, detail, run: () => selection.reveal(span, 'palette') }));
    const fitting = matching(commands(), query.replace(/^>/, ''));
    return [
      ['Names', revealing(results?.names)],
      ['Commands', fitting.map(({ label, hint, run }) => ({ label, detail: hint, run }))],
      ['Text', revealing(results?.texts)],
    ];
  };
  const groups = groupsOf(typed === '' ? undefined : found).filter(([, results]) => results.length > 0);
  const valueOf = (heading: string, at: number): string => `${heading} ${at} ${found?.typed}.`;
  const values = groups.flatMap(([heading, results]) => results.map((_, at) => valueOf(heading, at)));
  const choose = (result: Result | undefined): void => {
    if (!result) return;
    dialogs.close();
    result.run();
  };
  /**
   * Enter means the best match for what was typed, even if the list has not caught up with it, or with an edit made just
   * before. It is not left to cmdk, which marks the selected row a render later.
   */
  const chooseOnEnter = async (event: KeyboardEvent): Promise<void> => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const row = typed === '' || found?.typed === typed ? Math.max(0, values.indexOf(pointedAt)) : 0;
    const isAsListed = typed === '' || row > 0;
    const listed = isAsListed ? groups : groupsOf(await story.settled().then(() => story.ask('search', { typed })));
    choose(listed.flatMap(([, results]) => results)[row]);
  };

  return (
    <Dialog title="Find anything" onClose={dialogs.close}>
      <Command
        shouldFilter={false}
        label="Find anything"
        value={values.includes(pointedAt) ? pointedAt : values[0]}
        onValueChange={setPointedAt}
        onKeyDown={(event) => void chooseOnEnter(event)}
      >
        <Command.Input
          className="input"
          value={query}
          onValueChange={setQuery}
          placeholder="A name, some text, or a command"
        />
        <Command.List>
          <Command.Empty>Nothing matches.</Command.Empty>
          {groups.map(([heading, results]) => (
            <Command.Group key={heading} heading={heading}>
              {results.map((result, at) => (
                <Command.Item key={at} value={valueOf(heading, at)} className="option" onSelect={() => choose(result)}>
                  <span className="truncate">{result.label}</span>
                  <span className="muted truncate">{result.detail}</span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
