import { GROUPINGS, isThing } from './not-things';
import { byText } from '../compiler/text/remembering';
import { sentencesIn, singularOf, type Word } from './words';

/** The things that some prose speaks of. The tagger often takes a verb for a noun, so a phrase's shape has a say too. */

export interface NounPhrase {
  /** With the words that describe it: `iron stairs`. */
  readonly name: string;
  /** Its last word, as written and in the singular. */
  readonly noun: string;
  readonly singular: string;
  readonly isPlural: boolean;
  /** Where that word is in the text. */
  readonly start: number;
  readonly end: number;
}

const MOST_WORDS = 3;
const ONLY_ONE = /^(an?|one|each|every|this|another)$/;
const OPENER =
  /^(the|an?|its|his|her|their|your|my|our|each|every|some|another|several|many|both|these|those|no|all|only)$/;
const JOINT =
  /^(of|in|on|at|by|to|with|from|into|onto|over|under|above|below|behind|beside|between|beyond|against|across|along|around|through|toward|towards|near|past|before|after|beneath|among|inside|outside|up|down|off|out|away|like|as|than|for|without|here|there|back|open|overhead|underfoot|ahead|nearby|apiece|true|due|(north|south)?(east|west)?)$/;
/** What follows these is only a likeness, is not there, or is only sensed. */
const UNREAL =
  /^(like|than|no|without|nor|if|resembles?|resembling|(smell|scent|reek|stink|taste|sound|odou?r|size|shape|colou?r|memory)s? (of|like))$/;
/** What things do in a description. After a noun, each is a verb whatever the tagger says. */
const SCENE_VERB =
  /^(stand|sit|lie|lay|hang|lean|rest|run|lead|rise|loom|climb|stretch|wait|say|open|wind|curve|fall|grow|burn|glow|shine|cover|fill|hold|face|block|mark|jut|slope|drip|flow|tick|hum|guard|overlook|dominate|span|swing|flicker)(s|es)?$/;
const NEVER_A_THING = ['Pronoun', 'Possessive', 'Date', 'Value', 'Acronym'];

const has = (word: Word | undefined, ...tags: string[]): boolean => tags.some((tag) => word?.tags.has(tag));
const isPlural = ({ text }: Word): boolean => singularOf(text) !== text;
const isOpener = (word: Word | undefined): boolean =>
  word !== undefined && (OPENER.test(word.text) || has(word, 'Cardinal') || word.text.endsWith("'s"));
const mayBeVerb = (word: Word): boolean => has(word, 'Verb') || word.readings.includes('Verb');
const isParticiple = ({ text }: Word): boolean => /..(ing|[^e]ed)$/.test(text) && text !== 'shed';
const mayBeNoun = (word: Word): boolean => has(word, 'Noun') || /Noun|Plural/.test(word.readings);
const isGrammar = (word: Word): boolean =>
  isOpener(word) ||
  JOINT.test(word.text) ||
  (word.text !== 'well' &&
    has(
      word,
      'Determiner',
      'Preposition',
      'Conjunction',
      'Pronoun',
      'Copula',
      'Modal',
      'Auxiliary',
      'Adverb',
      'QuestionWord',
      'Negative',
    )) ||
  /^(has|have|had|does|do|seems?)$/.test(word.text);

/** A run of words with no grammar word or punctuation among them, and what stands on each side of it. */
interface Run {
  readonly words: readonly Word[];
  readonly opener: Word | undefined;
  /** The words of its clause that come before it and its opener. */
  readonly before: readonly Word[];
  readonly next: Word | undefined;
}

function runsIn(sentence: readonly Word[]): Run[] {
  const runs: Run[] = [];
  let [clause, words] = [[] as Word[], [] as Word[]];
  const close = (next?: Word): void => {
    const opened = clause.findLastIndex((word) => !isOpener(word) && !has(word, 'Adverb')) + 1;
    const opener = clause.slice(opened).findLast(isOpener);
    if (words.length > 0) runs.push({ words, opener, before: clause.slice(0, opened), next });
    [clause, words] = [[...clause, ...words], []];
  };
  for (const [at, word] of sentence.entries()) {
    if (isGrammar(word)) {
      close(word);
      clause.push(word);
    } else words.push(word);
    const isAmongAdjectives =
      word.stop === ',' &&
      isOpener(clause.at(-1)) &&
      words.every((one) => has(one, 'Adjective')) &&
      has(sentence[at + 1], 'Adjective');
    if (word.stop === '' || isAmongAdjectives) continue;
    close();
    clause = [];
  }
  close();
  return runs;
}

/** How many of a run's words make its first noun phrase. The word after those is taken for a verb. */
function phraseLength({ words, opener, before, next }: Run): number {
  const last = before.at(-1);
  const isSubject = !last || /^(and|but|where|while|though|of)$/.test(last.text);
  const end = words.findIndex((word, at) => {
    const previous = words[at - 1];
    if (!previous || !mayBeNoun(previous)) return false;
    if (
      isPlural(previous) ||
      (isPlural(word) && SCENE_VERB.test(word.text) && next?.text !== 'of' && !has(next, 'Copula'))
    )
      return true;
    const isLast = at === words.length - 1;
    if (isPlural(word)) {
      if (ONLY_ONE.test(opener?.text ?? '') || (isLast && isSubject && isOpener(next))) return true;
      const isFollowed = !isLast || (next !== undefined && !has(next, 'Conjunction', 'Copula') && next.text !== 'of');
      const following = words[at + 1];
      const hasOwnVerb = following && has(following, 'Infinitive');
      return (
        mayBeVerb(word) &&
        isSubject &&
        isFollowed &&
        !hasOwnVerb &&
        !has(previous, 'Adjective') &&
        (opener !== undefined || isLast)
      );
    }
    if (has(previous, 'Adjective') && !isLast) return false;
    return (isParticiple(word) && (isLast || has(word, 'Verb'))) || (has(word, 'Verb') && !mayBeNoun(word));
  });
  return end < 0 ? words.length : end;
}

function isUnreal({ before, opener }: Run): boolean {
  const said = [...before, ...(opener ? [opener] : [])].map(({ text }) => text);
  const isComparison = said.at(opener ? -2 : -1) === 'as';
  return isComparison || said.some((word, at) => UNREAL.test(word) || UNREAL.test(`${word} ${said[at + 1]}`));
}

function phraseOf(run: Run, words: readonly Word[]): NounPhrase[] {
  const { opener, before, next } = run;
  const head = words.at(-1);
  if (
    !head ||
    isUnreal(run) ||
    (opener?.text === 'one' && isPlural(head)) ||
    has(head, ...NEVER_A_THING) ||
    head.isCapitalised
  )
    return [];
  const isAfterArticle =
    (/^(the|an?)$/.test(opener?.text ?? '') || (has(opener, 'Cardinal') && isPlural(head))) &&
    !has(head, 'Adjective') &&
    !isParticiple(head);
  const last = before.at(-1);
  const isPredicate =
    !opener && (has(last, 'Copula', 'Pronoun', 'Modal', 'Auxiliary') || /^(to|that|which|who)$/.test(last?.text ?? ''));
  const isNoun = opener ? mayBeNoun(head) || isAfterArticle : has(head, 'Noun') || (isPlural(head) && words.length > 1);
  const singular = singularOf(head.text);
  const isGrouping = GROUPINGS.has(singular) && (next?.text === 'of' || (!opener && last?.text === 'in'));
  if (!isNoun || (isPredicate && !(isPlural(head) && has(last, 'Copula'))) || isGrouping) return [];
  if (!/^\p{L}[\p{L}-]{2,}$/u.test(head.text) || !isThing(singular.split('-').at(-1) ?? '', isPlural(head))) return [];
  const takesObject =
    words.length === 1 && run.words.length === 1 && isOpener(next) && (mayBeVerb(head) || isPlural(head));
  const isDone = isParticiple(head) && (head.text.endsWith('ed') || has(head, 'Verb', 'Adjective'));
  if (!opener && (takesObject || isDone || SCENE_VERB.test(head.text))) return [];
  // With no article before them, the first words may be a verb: “holds dust”.
  const from = opener
    ? 0
    : words.findLastIndex((word) => word !== head && has(word, 'Verb') && !isParticiple(word)) + 1;
  const name = words
    .slice(from)
    .slice(-MOST_WORDS)
    .map(({ text }) => text);
  return [
    { name: name.join(' '), noun: head.text, singular, isPlural: isPlural(head), start: head.start, end: head.end },
  ];
}

function phrasesOfRun(run: Run): NounPhrase[] {
  const length = phraseLength(run);
  const [own, [verb, ...rest]] = [run.words.slice(0, length), run.words.slice(length)];
  const phrase = own.slice(
    0,
    own.findLastIndex((word, at) => at === 0 || !has(word, 'Adjective') || mayBeNoun(word)) + 1,
  );
  const object = verb &&
    rest.length > 0 && { ...run, words: rest, opener: undefined, before: [...run.before, ...own, verb] };
  return [...phraseOf(run, phrase), ...(object ? phrasesOfRun(object) : [])];
}

/** Markers and line breaks become spaces, so that each word keeps its place. */
const blanked = (text: string): string => text.replace(/\{[^{}]*\}|[\s\u2060]/g, ({ length }) => ' '.repeat(length));

/** Tagging is slow, and an edit changes few texts, so each is tagged once. */
export const nounPhrasesIn: (text: string) => readonly NounPhrase[] = byText((text) =>
  sentencesIn(blanked(text)).flatMap(runsIn).flatMap(phrasesOfRun),
);
