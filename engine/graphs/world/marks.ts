import { isJunction } from '../../compiler/analysis/characters/rows';
import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import { byId, type EntityId } from '../../compiler/program/ids';
import type { Statement } from '../../compiler/program/rules';
import type { Mark } from './graph';

type Ending = Extract<Mark, { kind: 'ending' }>['ending'];

const ENDINGS: Partial<Record<Statement['kind'], Ending>> = { win: 'win', lose: 'loss', kill: 'death' };
const TRAIT_WORDS = [
  ['concealed', 'hidden'],
  ['light-source', 'light'],
  ['patrol', 'patrols'],
  ['wanderer', 'wanders'],
  ['follower', 'follows'],
  ['guard', 'guards'],
] as const;

function endingsIn(body: readonly Statement[]): Ending[] {
  return body.flatMap((statement): Ending[] => {
    if ('body' in statement) return endingsIn(statement.body);
    if ('cases' in statement) return statement.cases.flatMap((branch) => endingsIn(branch.body));
    if ('alternatives' in statement) return statement.alternatives.flatMap((branch) => endingsIn(branch.body));
    const ending = ENDINGS[statement.kind];
    return ending ? [ending] : [];
  });
}

/** A lockable door is locked unless it says otherwise; anything else only if it says so. */
export function startsLocked({ kind, traits, starts }: Entity): boolean {
  if (!traits.lockable) return false;
  return starts.includes('locked') || (kind === 'door' && !starts.includes('unlocked') && !starts.includes('open'));
}

/** The chips of each entity, most telling first. */
export function marksOf({ draft: { entities, scores, traits }, sites }: Model): (id: EntityId) => Mark[] {
  const scored = entities.map((): Mark[] => []);
  for (const { id, name, worth, owner } of scores) {
    if (owner.kind === 'entity') scored[owner.entity]?.push({ kind: 'score', id, name, worth });
  }
  return (id) => {
    const entity = byId(entities, id);
    const rules = [...entity.rules, ...entity.storyTraits.flatMap(({ trait }) => traits[trait]?.rules ?? [])];
    const endings = new Set([...rules, ...entity.topics].flatMap(({ body }) => endingsIn(body)));
    if (entity.barriers.some(({ kind, direction }) => kind === 'deadly' && !direction)) endings.add('death');
    const [firstState] = entity.states.flatMap((set) => set.names);

    const marks = [...byId(scored, id)];
    for (const ending of endings) marks.push({ kind: 'ending', ending });
    if (entity.kind !== 'door' && startsLocked(entity)) marks.push({ kind: 'trait', word: 'locked' });
    if (entity.vehicle) marks.push({ kind: 'trait', word: 'vehicle' });
    const topics = entity.topics.flatMap(({ site }) => sites[site] ?? []).filter((row) => !isJunction(row));
    if (topics.length > 0) marks.push({ kind: 'topics', count: topics.length });
    if (firstState !== undefined) marks.push({ kind: 'state', name: firstState });
    for (const [trait, word] of TRAIT_WORDS) if (entity.traits[trait]) marks.push({ kind: 'trait', word });
    if (rules.length > 0) marks.push({ kind: 'rules', count: rules.length });
    return marks;
  };
}
