import { type Contents, utf8 } from '../../storage/files';
import { freePath } from '../../storage/paths';
import { addVersion } from '../../storage/versions';
import type { Project } from '../project';

// Work that cannot go into the story goes into History.

const MOST_QUOTED = 400;

export async function keepInHistory({ connection, id }: Project, contents: Contents, label: string): Promise<void> {
  await addVersion(await connection.projects(), id, contents, { kind: 'named', label });
}

/** History shows the difference in each text file, so the words go there as a file of comments that nothing imports. */
export async function keepWords(project: Project, words: readonly string[], what: string): Promise<void> {
  const { main, files } = project.document.contents();
  const comments = words.flatMap((text) => text.split('\n')).map((line) => `## ${line}\n`);
  const withWords = new Map(files).set(freePath('typing.chord', files.keys()), utf8(comments.join('')));
  const all = words.join('”, “');
  const quoted = all.length > MOST_QUOTED ? `${all.slice(0, MOST_QUOTED)}…` : all;
  await keepInHistory(project, { main, files: withWords }, 'Typing that had no place');
  (project.signal.aborted ? project.studioNotices : project.notices).show({
    id: 'typing',
    tone: 'warning',
    message: `${what} could not be put in the story. It is kept in History: “${quoted}”`,
  });
}
