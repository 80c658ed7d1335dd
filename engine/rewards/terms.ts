import { milestoneId } from '../chart/milestones';
import { definiteName, type Entity } from '../compiler/program/entity';
import { byId } from '../compiler/program/ids';
import type { Owner, Program } from '../compiler/program/program';
import { statementsOf } from '../compiler/program/walk';
import { capitalize, foldName } from '../compiler/text/names';
import { ENDING_OF, isEndingStatement } from '../runtime/events';
import { type NAMES, usualName } from '../wordings/names';
import type { RewardTerms } from './naming';
import type { BarPlan } from './stars';

type Heading = Pick<BarPlan, 'key' | 'label'>;

const FEW_OWNERS = 4;

const headed = ({ locale }: Program, key: keyof typeof NAMES): Heading => ({ key, label: usualName(locale, key) });

const entityKey = ({ name }: Entity): string => `entity:${foldName(name)}`;
const nameOf = (entity: Entity): string => entity.shown?.definite ?? definiteName(entity);

function groupOf({ kind }: Entity): keyof typeof NAMES {
  if (kind === 'person') return 'people';
  return kind === 'room' || kind === 'region' ? 'places' : 'things';
}

function ownerKey({ entities, traits, actions }: Program, owner: Owner): string | undefined {
  if (owner.kind === 'entity') return entityKey(byId(entities, owner.entity));
  if (owner.kind === 'trait') return `trait:${foldName(byId(traits, owner.trait).name)}`;
  return owner.kind === 'action' ? `action:${foldName(byId(actions, owner.action).name)}` : undefined;
}

/** Players know nothing of a trait, only of what has it. */
export function bearersOf({ entities, player }: Program, owner: Owner): Entity[] {
  return entities.filter(({ storyTraits }, id) => {
    if (id === player) return false;
    if (owner.kind === 'trait') return storyTraits.some(({ trait }) => trait === owner.trait);
    return owner.kind === 'entity' && owner.entity === id;
  });
}

function headingsOf(program: Program, owner: Owner): { own: Heading; group: Heading; subject?: string } {
  const [first, second] = bearersOf(program, owner);
  const unowned = owner.kind === 'story' ? 'story' : 'deeds';
  const group = headed(program, first ? groupOf(first) : unowned);
  if (!first || second) return { own: group, group };
  return { own: { key: entityKey(first), label: capitalize(nameOf(first)) }, group, subject: nameOf(first) };
}

/** There is one bar for each owner of scores where there are few, and otherwise for each kind of owner. */
export function termsOf(program: Program): RewardTerms {
  const scores = program.scores.map((score) => ({ ...score, ...headingsOf(program, score.owner) }));
  const isFew = new Set(scores.map(({ own }) => own.key)).size <= FEW_OWNERS;
  const bars = new Map<string, BarPlan>();
  for (const { id, worth, own, group } of scores) {
    const heading = isFew ? own : group;
    bars.set(heading.key, { ...heading, scores: [...(bars.get(heading.key)?.scores ?? []), [id, worth]] });
  }
  const wins = statementsOf(program)
    .filter(isEndingStatement)
    .filter(({ kind }) => ENDING_OF[kind] === 'win')
    .toSorted((a, b) => a.site - b.site);
  return {
    ...(program.locale && { locale: program.locale }),
    bars: [...bars.values()],
    scores: scores.map(({ id, name, worth, owner, subject }) => {
      const within = ownerKey(program, owner);
      return { id, worth, subject, key: `score:${within ? `${within}/` : ''}${foldName(name)}` };
    }),
    endings: [...new Set(wins.map(({ phrase }) => phrase))].map((phrase) => ({
      phrase: phrase ?? null,
      key: milestoneId.ending(phrase, 'win'),
    })),
  };
}
