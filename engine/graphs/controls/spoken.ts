import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { entityNamed } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { closest, closestWith, type Node } from '../../compiler/syntax/tree';
import { foldTopic, keyFrom } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { SingleIntent } from '../../editing/gestures/list';
import { freeName, singleSpaced } from '../../editing/names';
import { speakerAround } from '../../editing/talk/speakers';
import { formHasRole, FORMS } from '../../language/forms';
import { isTalk } from '../../runtime/characters/address';
import { type Choice, type Filling, intentsOf, type Meaning, performing } from './meaning';
import { ranked } from './searching';

/** What a step of a talk can be, besides those that any rule has. */

/** Chord's strings cannot hold double quotes, so those round the whole go, and those within it become single. */
export function withoutQuotes(typed: string): string {
  const bare = singleSpaced(typed).replace(/^["“]([^"“”]*)["”]$/, '$1');
  return bare.replace(/(^| )["“]/g, '$1‘').replace(/["“”]/g, '’');
}

/** Whose talk a new line will be part of. It may come in a new block of theirs. */
export function speakerOf(model: Model, { spec }: Filling, at: Node | undefined): StorySymbol | undefined {
  if (formHasRole(spec.form, 'conversation')) return entityNamed(model, String(spec.holes?.person));
  const action = spec.form === 'clause' ? spec.holes?.action : closest(at, 'clause')?.holes.action?.text;
  return closestWith(at, 'conversation') || isTalk(String(action)) ? speakerAround(model, at) : undefined;
}

/** A line of their own, and then a question if it `asks`. With no text it is typed on its card. */
function speaking(story: Compilation, person: StorySymbol, place: Place, text: string, asks: boolean): Meaning {
  const opening = foldTopic(text)
    .replace(/'/g, '')
    .split(' ')
    .filter((word) => word !== foldTopic(person.name))
    .slice(0, 3)
    .join(' ');
  const key = freeName(story.model, 'phrase', keyFrom(`${person.name} ${opening || 'text'}`));
  const definition: SingleIntent = { gesture: 'addLine', spec: { form: 'define-phrase', holes: { key } }, text };
  const said = place({ form: 'phrase', holes: { phrase: key } }, text === '' ? [] : [definition]);
  if (said.kind !== 'perform') return said;
  if (!asks) return { ...said, focus: text === '' ? ['Text'] : [] };
  return performing([...intentsOf(said), { gesture: 'askQuestion', line: key }], {
    focus: [text === '' ? 'Text' : 'Add an answer'],
  });
}

/** Puts a line in the gap, once the `before` gestures have been made. */
type Place = (line: NodeSpec, before: readonly SingleIntent[]) => Meaning;

/** Typing that is no command is what the person says. A sentence comes before any command that its words might match. */
export function withSpeech(
  story: Compilation,
  given: Filling,
  at: Node | undefined,
  typed: string,
  choices: readonly Choice[],
  place: Place,
): Choice[] {
  const person = speakerOf(story.model, given, at);
  if (!person) return ranked(choices, typed);
  const question: Choice = {
    label: FORMS['then-asks'].label,
    detail: 'A line, and the answers that the player can give to it.',
    keywords: 'choice reply answer options',
    meaning: speaking(story, person, place, '', true),
  };
  const text = typed.trim();
  const canAsk = formHasRole(given.spec.form, 'conversation') || closestWith(at, 'conversation') !== undefined;
  // What cannot stand here is listed only for those who look for it.
  const fitting = choices.filter(({ meaning }) => text !== '' || meaning.kind !== 'refuse');
  const listed = ranked(canAsk ? fitting.toSpliced(1, 0, question) : fitting, typed);
  if (text === '') return listed;
  const made = (/\?\W*$/.test(text) ? [true, false] : [false, true])
    .filter((asks) => canAsk || !asks)
    .map((asks): Choice => ({
      label: `New ${asks ? 'question' : 'line'} ${quote(withoutQuotes(text))}`,
      isNew: true,
      meaning: speaking(story, person, place, text, asks),
    }));
  return /[.?!…"”]$|^(yes|no)$/i.test(text) ? [...made, ...listed] : [...listed, ...made];
}
