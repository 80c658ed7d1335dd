import { type JSX, use, useState } from 'react';
import { languageReference } from '../../engine/editing/reference';
import { TextField } from '../ui/TextField';
import { Dialog } from '../ui/Dialog';
import { Section } from '../ui/parts';
import { CommandsContext, shortcutText } from '../studio/commands';
import { useStudio } from '../studio/context';

const ON_THE_CANVAS = [
  ['Add a card, a note or a frame', 'Tab, or double click'],
  ['Open a field or a port', 'Enter'],
  ['Go through the wires of a card', 'W'],
  ['Select several', 'Shift drag, or Shift click'],
  ['Copy and paste', 'Ctrl C, Ctrl V'],
  ['Complete a command in play', 'Tab'],
  ['Earlier commands in play', '↑ ↓'],
];

export default function Help({ page }: { readonly page: 'shortcuts' | 'language' }): JSX.Element {
  const [{ dialogs }, commands] = [useStudio(), use(CommandsContext)];
  const [filter, setFilter] = useState('');
  if (page === 'shortcuts') {
    const listed = [
      ...commands.filter(({ shortcut }) => shortcut).map((command) => [command.label, shortcutText(command.shortcut)]),
      ...ON_THE_CANVAS,
    ];
    return (
      <Dialog title="Keyboard shortcuts" onClose={dialogs.close}>
        <ul className="lines" tabIndex={0}>
          {listed.map(([label, keys]) => (
            <li key={label}>
              <span className="grow">{label}</span>
              <kbd>{keys}</kbd>
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="The language"
      about="Every line of Chord. Square brackets mark what may be left out."
      wide
      onClose={dialogs.close}
    >
      <TextField label="Search the language" value={filter} onCommit={setFilter} live bare placeholder="Search" />
      {languageReference()
        .map(
          ([title, entries]) =>
            [
              title,
              entries.filter((entry) =>
                JSON.stringify(Object.values(entry)).toLowerCase().includes(filter.toLowerCase()),
              ),
            ] as const,
        )
        .filter(([, entries]) => entries.length > 0)
        .map(([title, entries]) => (
          <Section key={title} title={title}>
            <ul className="lines">
              {entries.map(({ label, help, spellings }, at) => (
                <li key={at}>
                  <div className="grow mono">
                    {spellings.map((text) => (
                      <div key={text}>{text}</div>
                    ))}
                  </div>
                  <p className="grow">
                    <strong>{label}.</strong> {help}
                  </p>
                </li>
              ))}
            </ul>
          </Section>
        ))}
    </Dialog>
  );
}
