import type { Fact, PlaceFact, ValueFact } from '../../causes/facts';
import type { Invariants } from '../../causes/invariants';
import type { Site } from '../../compiler/program/ids';
import { spacedKey } from '../../compiler/text/names';
import { writtenName } from '../../editing/names';
import { ENDINGS, type Game, type Thing } from '../../runtime/game';
import { FLAG_WORDS } from '../../runtime/rules/conditions';
import type { FactWording } from '../controls/control';
import { chapterTest, ownerToName, totalTest, turnTest } from '../controls/progress-tests';
import { PLAYER } from '../controls/tests';
import { flagsOf } from '../flags';
import type { Tone } from '../tone';

/** What facts are about, and so what they share a card by. */
export interface Subject {
  readonly key: string;
  readonly title: string;
  readonly tone: Tone;
  readonly site?: Site;
}

/** A fact as a designer would say it. */
export interface ToldFact extends FactWording {
  readonly subject: Subject;
  readonly text: string;
  /** For a number: what a wire says, where the fact is needed and where it is forbidden. */
  readonly labels?: Readonly<Record<'needs' | 'forbids', string>>;
}

const STORY: Subject = { key: 'story', title: 'The story', tone: 'world' };
const CLOCK: Subject = { key: 'clock', title: 'The clock', tone: 'world' };
export const ENDING: Subject = { key: 'ending', title: 'The game', tone: 'neutral' };
const ENDING_TEXTS: Readonly<Record<(typeof ENDINGS)[number], string>> = {
  win: 'is won',
  lose: 'is lost',
  death: 'ends in death',
};

const subjectFor = ({ name, entity }: Thing): Subject => ({
  key: `entity:${name}`,
  title: name,
  tone: 'world',
  site: entity.site,
});

function toldPlace({ players }: Invariants, { thing, holder }: PlaceFact): ToldFact | undefined {
  const [subject, name] = [subjectFor(thing), players.includes(thing) ? PLAYER : writtenName(thing.entity)];
  if (holder === 'nowhere') return { subject, text: 'out of play', effect: { form: 'remove', holes: { thing: name } } };
  if (typeof holder === 'string') return { subject, text: 'is moved' };
  const place = players.includes(holder) ? PLAYER : writtenName(holder.entity);
  const effect = { form: 'move', holes: { thing: name, place } } as const;
  if (holder.kind === 'person')
    return { subject, text: `held by ${place}`, test: { form: 'has', holes: { subject: place, thing: name } }, effect };
  return { subject, text: `in ${place}`, test: { form: 'is-in', holes: { subject: name, place } }, effect };
}

/** A bound that is forbidden is said as the one that is needed. */
function rangeLabels({ least, most }: ValueFact, isFlag: boolean): ToldFact['labels'] {
  if (isFlag && most < 1) return { needs: 'must not be', forbids: 'needed' };
  if (isFlag) return undefined;
  if (least === most) return { needs: `needed: ${least}`, forbids: `must not be: ${least}` };
  if (most < Infinity) return { needs: `needed: at most ${most}`, forbids: `needed: at least ${most + 1}` };
  return least > -Infinity
    ? { needs: `needed: at least ${least}`, forbids: `needed: at most ${least - 1}` }
    : undefined;
}

/** A total, a turn or a chapter, where something waits for one. */
function toldProgress({ program, score, turn, arcs }: Game, { slot, least, most }: ValueFact): ToldFact | undefined {
  if (least === -Infinity || most < Infinity) return undefined;
  if (slot === turn) return { subject: CLOCK, text: `turn ${least} has come`, test: turnTest(least) };
  if (slot === score) {
    const rank = program.ranks?.rungs.find(({ at }) => at === least);
    const subject = { key: 'total', title: 'The total', tone: 'score', site: program.ranks?.site } as const;
    return { subject, text: [`${least} points`, rank?.name ?? []].flat().join(' · '), test: totalTest(least) };
  }
  const chapter = arcs.find((arc) => arc.chapter === slot)?.arc.chapters[least - 1];
  if (!chapter) return undefined;
  const subject = { key: `chapter:${chapter.key}`, title: chapter.title, tone: 'arc', site: chapter.site } as const;
  return { subject, text: 'is done', test: chapterTest(chapter.key) };
}

function toldValue({ game }: Invariants, fact: ValueFact): ToldFact | undefined {
  const { kind, name, holds, entity, site } = game.slots.descriptors[fact.slot] ?? {};
  const thing = game.things[entity ?? -1];
  const [subject, target] = thing ? [subjectFor(thing), writtenName(thing.entity)] : [STORY, 'the story'];
  const value = fact.least === fact.most ? fact.least : undefined;
  const score = kind === 'score' ? game.program.scores[game.earned.indexOf(fact.slot)] : undefined;
  if (score)
    return {
      subject: { key: `score:${score.id}`, title: spacedKey(score.name), tone: 'score', site: score.site },
      text: `${score.worth} points`,
      test: { form: 'score-earned', holes: { score: score.name, owner: ownerToName(game.program, score) } },
    };
  const progress = toldProgress(game, fact);
  if (progress) return progress;
  if (fact.slot === game.ending) {
    const ending = ENDINGS[(value ?? 0) - 1];
    return (
      ending && {
        subject: ENDING,
        text: ENDING_TEXTS[ending],
        effect: { form: ending === 'death' ? 'kill' : ending, holes: { phrase: '' } },
      }
    );
  }
  if (kind === 'counter' || kind === 'field') {
    const own = name?.replace(/^.*\.(counter|field) /, '') ?? '';
    const counter = thing ? `${target}'s ${own}` : own;
    const isFlag = !thing && flagsOf(game.program).has(own);
    const count = isFlag ? 'has happened' : 'its count';
    return {
      subject: thing ? subject : { key: `counter:${own}`, title: spacedKey(own), tone: 'world', site },
      text: thing ? spacedKey(own) : count,
      labels: holds === 'number' ? rangeLabels(fact, isFlag) : undefined,
      ...(kind === 'counter' && {
        test: { form: 'compare', holes: { counter, comparison: 'at least', amount: isFlag ? 1 : '' } },
        effect: { form: 'adjust', holes: { way: 'raise', counter, amount: 1 } },
      }),
    };
  }
  if (kind === 'visited') return { subject, text: 'visited', test: { form: 'visited', holes: { room: target } } };
  const flagWord = [...FLAG_WORDS].find(([, [flag, is]]) => flag === kind && is === value)?.[0];
  const state =
    kind === 'state' && typeof holds === 'object' && (thing || fact.slot === game.story.state)
      ? holds[value ?? -1]
      : undefined;
  if (kind === 'state' && value === undefined && thing) return { subject, text: 'which state it is in' };
  const word = state ?? flagWord;
  if (word === undefined) return undefined;
  const test = thing
    ? ({ form: 'is', holes: { subject: target, value: word } } as const)
    : ({ form: 'named', holes: { condition: word } } as const);
  return {
    subject,
    text: word,
    test,
    effect: state === undefined ? undefined : { form: 'change', holes: { target, state } },
  };
}

/** Nothing for the engine's own bookkeeping, such as how often a rule has run. */
export function told(invariants: Invariants, fact: Fact): ToldFact | undefined {
  if (fact.kind === 'place') return toldPlace(invariants, fact);
  if (fact.kind === 'present' && fact.isAsked && !invariants.players.includes(fact.thing)) {
    const test = { form: 'is-here', holes: { subject: writtenName(fact.thing.entity) } } as const;
    return { subject: subjectFor(fact.thing), text: 'with the player', test };
  }
  return fact.kind === 'value' ? toldValue(invariants, fact) : undefined;
}
