import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { entityNamed } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { closestWith, type Node } from '../../compiler/syntax/tree';
import { quote } from '../../compiler/text/wording';
import type { SingleIntent } from '../../editing/gestures/list';
import { singleSpaced } from '../../editing/names';
import { newPhraseKey } from '../../editing/phrase-keys';
import { speakerAround } from '../../editing/talk/speakers';
import { formHasRole, FORMS } from '../../language/forms';
import { type Choice, type Filling, intentsOf, type Meaning, performing } from './meaning';
import { ranked } from './searching';

/** What a step of a talk can be, besides those that any rule has. */

export const withoutQuotes = (typed: string): string => singleSpaced(typed.replace(/["“”]/g, ''));

/** Whose talk a new line will be part of. It may come in a new block of theirs. */
export function speakerOf(model: Model, { spec }: Filling, at: Node | undefined): StorySymbol | undefined {
  if (formHasRole(spec.form, 'conversation')) return entityNamed(model, String(spec.holes?.person));
  return closestWith(at, 'conversation') && speakerAround(model, at);
}

/** A line of their own, and then a question if it `asks`. With no text it is typed on its card. */
function speaking(story: Compilation, person: StorySymbol, place: Place, text: string, asks: boolean): Meaning {
  const key = newPhraseKey(story.model, { form: 'phrase' }, { at: person.node });
  const definition: SingleIntent = { gesture: 'addLine', spec: { form: 'define-phrase', holes: { key } }, text };
  const said = place({ form: 'phrase', holes: { phrase: key } }, text === '' ? [] : [definition]);
  if (said.kind !== 'perform') return said;
  if (!asks) return { ...said, focus: text === '' ? ['Text'] : [] };
  return performing([...intentsOf(said), { gesture: 'askQuestion', line: key }], {
    focus: [text === '' ? 'Text' : 'Add a reply'],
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
  const listed = ranked(choices.toSpliced(1, 0, question), typed);
  const text = typed.trim();
  if (text === '') return listed;
  const made = (/\?\W*$/.test(text) ? [true, false] : [false, true]).map((asks): Choice => ({
    label: `New ${asks ? 'question' : 'line'} ${quote(withoutQuotes(text))}`,
    isNew: true,
    meaning: speaking(story, person, place, text, asks),
  }));
  return /[.?!…"”]$/.test(text) ? [...made, ...listed] : [...listed, ...made];
}
