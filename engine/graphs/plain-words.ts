import { isJunction } from '../compiler/analysis/characters/rows';
import type { Model } from '../compiler/analysis/model';
import { slotsOf } from '../compiler/analysis/scope';
import { entityMadeBy, ownerOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { type HoleValue, isFilled, type NodeSpec, printHole } from '../compiler/syntax/print';
import { templateFor } from '../compiler/syntax/sentence';
import { declarationOf, hasRole, type Node } from '../compiler/syntax/tree';
import { capitalize, spacedKey, splitArticle } from '../compiler/text/names';
import { isNegative, isSpec, meaningOf, operandsOf } from '../editing/logic';
import { specOf } from '../editing/spec-of';
import { actionCalled, inflected } from '../editing/verbs';
import type { Spelling } from '../language/form';
import { FORMS } from '../language/forms';
import type { HoleSpec } from '../language/holes';
import { RECEIVER_KINDS } from '../language/words';
import { flagsOf } from './flags';
import { titleOf } from './naming';

/** A line in plain English, from the wording in its row. */

/** Plain words, or what a hole holds. A test's `verb` stands for the test as a whole. */
export interface Phrasing {
  readonly text: string;
  readonly hole?: string;
  readonly isVerb?: boolean;
}

const CHOICES: Readonly<Record<string, string>> = {
  'phase on': 'before it happens',
  'phase after': 'after it happens',
  'once once': 'only once',
  'once ': 'every time',
  'strategy cycling': 'in turn',
  'strategy stopping': 'in turn, then the last',
  'strategy sticky': 'one, picked for good',
  'strategy first-time': 'the first once, then the rest',
  'strategy randomly': 'shuffled',
  'strategy verbatim': 'exactly as typed',
  'strategy ': 'one text',
  'pool ': 'the host decides',
  'pool world': 'the host decides',
  'pool any': 'anyone can',
  'pool each': 'everyone must',
  'pool sum': 'counts add up',
  'pool max': 'the best count',
  'pool or': 'finds are shared',
  'announce ': 'each rank',
  'announce all': 'each rank',
  'announce collapsed': 'the highest only',
  'announce combined': 'all in one line',
  'announce silent': 'nothing',
  'terminal terminal': 'final',
  'terminal ': 'can be left',
  'reversible reversible': 'in any order',
  'reversible ': 'forwards only',
  'place offstage': 'out of play',
  'type entity': 'thing',
  'type name': 'word',
  'occasion first time': 'first greeted',
  'occasion on return': 'greeted again',
  'occasion on leaving': 'ending the talk',
  'occasion asked once': 'greeted after one question',
  'occasion asked again': 'greeted after two questions',
  'occasion asked many times': 'greeted after many questions',
  'occasion on harm': 'seeing an attack',
  'occasion on steal': 'seeing a theft',
  'occasion on silence': 'left in silence',
  'occasion when the subject changes': 'the subject changes',
  'absence again so soon': 'so soon',
  'moment parting': 'set aside',
  'moment resuming': 'taken up again',
  'moment refusing': 'not to be put off',
  'audience trusted': 'those they like',
  'audience allied': 'allies',
  'comparison >=': 'is at least',
  'comparison >': 'is more than',
  'comparison <=': 'is at most',
  'comparison <': 'is less than',
};

/** What one of a hole's words means. The empty word is an optional hole that is left out. */
export function plainChoice(hole: string, word: string): string {
  return CHOICES[`${hole} ${word}`] ?? word;
}

/** A card shows these in rows of their own. */
function hasOwnRows({ type }: HoleSpec): boolean {
  return type === 'condition' || type === 'requirement' || type === 'phrase';
}

const textOfSpelling = (spelling: Spelling | undefined): string =>
  (typeof spelling === 'object' ? spelling.text : (spelling ?? '')).replace(/=\([^)]*\)/g, '');

function templateOf({ form, holes = {} }: NodeSpec, isDenied: boolean): string {
  const { sentence, spellings, must } = FORMS[form];
  if (isDenied && must) return textOfSpelling(must[0]).replace('must be', 'is not').replace('must', 'does not');
  const own = sentence === undefined ? undefined : templateFor(sentence, (hole) => String(holes[hole]));
  const isSymbol = form === 'compare' && !/\w/.test(String(holes.comparison));
  const spelling = form === 'compare' && !isSymbol ? spellings[1] : spellings[0];
  return `${isDenied ? 'not: ' : ''}${own ?? textOfSpelling(spelling ?? must?.[0])}`;
}

/** What `it` means in a line: its owner, unless that is a trait that many things may have. */
function itAt(model: Model, at: Node | undefined): string {
  const owner = at && ownerOf(model, at);
  const entity = owner?.kind === 'entity' ? model.draft.entities[owner.index] : undefined;
  return entity ? [entity.article, entity.name].filter(Boolean).join(' ') : 'it';
}

function withArticleApart(name: string, hole: string): Phrasing[] {
  const { article, bare } = splitArticle(name);
  return [...(article ? [{ text: article }] : []), { text: bare, hole }];
}

function actionPhrasing(model: Model, { form }: NodeSpec, name: string, at: Node | undefined): Phrasing[] {
  const { verb, preposition, isBare } = actionCalled(model, name);
  const action = { text: inflected(verb, 'PresentTense'), hole: 'action' };
  if (form !== 'clause' || isBare) return [action];
  const kind = entityMadeBy(model, at && declarationOf(at))?.kind ?? 'thing';
  const receives = preposition && RECEIVER_KINDS.includes(kind);
  return [action, { text: `${receives ? `something ${preposition} ` : ''}${itAt(model, at)}` }];
}

function holePhrasing(model: Model, spec: NodeSpec, hole: string, value: HoleValue, at: Node | undefined): Phrasing[] {
  const { type, words, declares } = FORMS[spec.form].holes[hole] ?? { type: 'word' };
  if (!isFilled(value)) return hole === 'actor' ? [{ text: 'the player' }] : [{ text: '…', hole }];
  if (hole === 'not') return [{ text: 'not' }];
  if (type === 'inline') return [{ text: printHole(spec.form, hole, value, model.dialect) }];
  const text = [value].flat().join(', ');
  if (type === 'action') return actionPhrasing(model, spec, text, at);
  if (words || text === 'offstage') return [{ text: plainChoice(hole, text), hole }];
  if (type === 'string' || type === 'pattern' || type === 'rest' || type === 'number') return [{ text, hole }];
  if (type === 'score' || type === 'named-condition' || declares === 'score') return [{ text: spacedKey(text), hole }];
  if (declares) return [{ text, hole }];
  return withArticleApart(text === 'it' ? itAt(model, at) : text, hole);
}

/** “greeted the miller has happened”, for a counter that says no more than that. */
function flagPhrasing({ draft }: Model, test: NodeSpec, counter: string): Phrasing[] | undefined {
  const raised: NodeSpec = { form: 'compare', holes: { counter, comparison: 'at least', amount: 1 } };
  const isDenied = [false, true].find((denies) => meaningOf(raised, denies) === meaningOf(test));
  if (isDenied === undefined || !flagsOf(draft).has(counter)) return undefined;
  return [
    { text: spacedKey(counter), hole: 'counter' },
    { text: isDenied ? 'has not happened' : 'has happened', isVerb: true },
  ];
}

/** `at` is the line, or the block that will hold it. */
export function phrasingOf(model: Model, given: NodeSpec, at: Node | undefined): Phrasing[] {
  const [denied] = given.form === 'not' ? operandsOf(given) : [];
  const spec = denied ?? given;
  const flag = spec.form === 'compare' ? flagPhrasing(model, given, String(spec.holes?.counter)) : undefined;
  if (flag) return flag;
  const { holes: specs, in: contexts } = FORMS[spec.form];
  const holes = spec.holes ?? {};
  const isShown = (name: string): boolean => isFilled(holes[name]) && !hasOwnRows(specs[name] ?? { type: 'word' });
  const template = templateOf(spec, denied !== undefined).replace(/\[([^\]]*)\]/g, (_, part: string) => {
    const names = [...part.matchAll(/<(\w+)>/g)].map(([, name = '']) => name);
    return names.length > 0 && names.every((name) => isShown(name) || (holes[name] === '' && name !== 'not'))
      ? part
      : '';
  });
  const phrasings: Phrasing[] = [];
  let needsVerb = contexts.includes('condition');
  for (const [index, piece] of template
    .replace(/<not>/, 'not')
    .split(/<(\w+)>/)
    .entries()) {
    const text = piece.replace(/\s+/g, ' ').trim();
    const hole = index % 2 === 1 ? specs[piece] : undefined;
    if (hole && !hasOwnRows(hole)) phrasings.push(...holePhrasing(model, spec, piece, holes[piece], at));
    else if (!hole && text !== '' && text !== ':') {
      phrasings.push({ text, isVerb: needsVerb });
      needsVerb = false;
    }
  }
  // A test that is all holes is changed as a whole: by the one that is a choice of words, or else by the last.
  const index = phrasings.findLastIndex(({ hole = '' }) => specs[hole]?.words);
  const verb = phrasings.at(index);
  return needsVerb && verb ? phrasings.with(index, { text: verb.text, isVerb: true }) : phrasings;
}

/** “Is the miller awake?” Nothing for a test that is denied or joined, or that has no such wording. */
export function questionOf(model: Model, test: NodeSpec, at: Node): Phrasing[] | undefined {
  if (!FORMS[test.form].must || isNegative(test)) return undefined;
  // A denial has the verb in the two parts that a question puts round its subject.
  const denial = phrasingOf(model, { form: 'not', holes: { part: test } }, at);
  const index = denial.findIndex(({ isVerb }) => isVerb);
  const [, first, rest] = /^(is|does) not ?(.*)/.exec(denial[index]?.text ?? '') ?? [];
  if (!first) return undefined;
  const others = denial.toSpliced(index, 1, ...(rest ? [{ text: rest, isVerb: true }] : []));
  return [{ text: capitalize(first), isVerb: !rest }, ...others, { text: '?' }];
}

export function joinedWords(parts: readonly string[]): string {
  return parts.join(' ').replace(/ (?=[,?:])/g, '');
}

/** One line or condition, all in words. */
export function inWords(model: Model, spec: NodeSpec, at?: Node): string {
  if (spec.form === 'unknown') return '…';
  const parts = operandsOf(spec);
  const nested = (part: NodeSpec): string =>
    part.form === 'and' || part.form === 'or' ? `(${inWords(model, part, at)})` : inWords(model, part, at);
  if (spec.form === 'and' || spec.form === 'or') return parts.map(nested).join(` ${spec.form} `);
  if (parts[0] && operandsOf(parts[0]).length > 0) return `not ${nested(parts[0])}`;
  const own = joinedWords(phrasingOf(model, spec, at).map(({ text }) => text));
  const condition = spec.holes?.condition;
  return own === '' && isSpec(condition) ? inWords(model, condition, at) : own;
}

/** When a rule runs: “When the player takes the key”. */
export function triggerInWords(story: Compilation, node: Node): string {
  if (node.form === 'define-action') {
    const { verb } = actionCalled(story.model, node.holes.name?.text ?? '');
    return `When the player ${inflected(verb, 'PresentTense')}${slotsOf(node).size > 0 ? ' something' : ''}`;
  }
  if (node.form === 'completion' && node.parent) return `When the chapter “${titleOf(story, node.parent)}” is complete`;
  if (isJunction(node)) return 'When several ways of the talk have joined';
  if (!hasRole(node, 'rule') && !hasRole(node, 'transition')) return titleOf(story, node);
  return `When ${inWords(story.model, specOf(story.sources, node), node).replace(/^when /, '')}`;
}
