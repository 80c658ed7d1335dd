import type { JSX } from 'react';
import type { Studio } from '../../src/studio/studio';
import { cleanName } from '../../src/studio/team/presence-format';
import { askName } from '../shell/ask-name';
import { useStudio } from '../studio/context';
import { TextField } from '../ui/TextField';

export function askWhoYouAre(studio: Studio): void {
  const { authorName } = studio.workspace;
  askName(studio, {
    title: 'What should the team call you?',
    about: 'It is shown beside your cursor, your comments and your changes. You can change it under Share.',
    label: 'Your name',
    verb: 'Continue',
    value: authorName.get(),
    onSubmit: (name) => (cleanName(name) === '' ? { refused: 'Give a name.' } : authorName.set(cleanName(name))),
  });
}

export function NameField(): JSX.Element {
  const { authorName } = useStudio().workspace;
  return (
    <TextField
      label="Your name"
      placeholder="As the team will see it"
      isPersonal
      value={authorName.use()}
      onCommit={(name) => authorName.set(cleanName(name))}
    />
  );
}
