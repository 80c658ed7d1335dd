import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { childrenOf, declarationOf, hasRole, type Node } from '../../compiler/syntax/tree';
import { quote } from '../../compiler/text/wording';
import { canHold } from '../../editing/can-hold';
import { findStep } from '../../editing/flow/reading';
import { titleOf } from '../naming';
import { inWords, triggerInWords } from '../plain-words';
import type { Control, FactWording } from './control';
import { requiring, TAKES_NO_CONDITION } from './facts';
import { filling } from './fill';
import { placeOf } from './flow-controls';
import { asking, changing, type JoinOffer, type Meaning, performing, refusing } from './meaning';
import { joinOfMind } from './mind-controls';
import { entitiesOf } from './searching';
import { transitionTo } from './story-controls';
import { joinInTalk } from './talk-controls';
import { testsAbout } from './tests';
import { routing } from './transport-controls';
import { patrolling } from './way-controls';

/** A card, row, wire or frame. Its line comes with it, since the board on screen may be an edit behind. */
export interface Item {
  readonly id: string;
  readonly node: Node | undefined;
  readonly fact?: FactWording;
}

/** The port that a wire is dragged from. */
export type Source = Control & { readonly node: Node | undefined };

const offer = (says: string, meaning: Meaning | undefined): JoinOffer | undefined => meaning && { says, meaning };

function awarding(story: Compilation, rule: Node, to: Node): JoinOffer | undefined {
  const score = symbolOf(story.model, to);
  if (score?.kind !== 'score' || !canHold(rule, 'award')) return undefined;
  return offer(`Award ${quote(score.name)}`, changing({ gesture: 'awardScore', rule, score }));
}

function fromFlow(
  story: Compilation,
  from: Source & { control: 'step' },
  at: Node,
  { node, fact }: Item,
): JoinOffer | undefined {
  const place = placeOf(story, at, from.port);
  if (fact?.effect)
    return offer(
      `Make it so: ${inWords(story.model, fact.effect)}`,
      filling(story, { destination: { to: 'flow', ...place }, spec: fact.effect }),
    );
  if (fact) return offer('', refusing('A rule cannot bring that about by itself.'));
  if (!node || node === at) return undefined;
  if (from.port === 'end') return awarding(story, at, node);
  const inTalk = from.rejoins && joinInTalk(story, place, node);
  if (inTalk) return inTalk;
  const step = findStep(story, node);
  return (
    step &&
    offer(
      `${quote(step.step.kind === 'branch' ? 'Branch' : titleOf(story, node))} comes next`,
      performing({ gesture: 'moveStep', node, ...place }),
    )
  );
}

/** The barrier on either side of an exit, if it has one. */
function barrierOf({ model }: Compilation, line: Node): Node | undefined {
  if (line.form !== 'exit') return line.form === 'barrier' ? line : undefined;
  const room = entityMadeBy(model, declarationOf(line));
  const way = room?.exits.find(({ site }) => model.sites[site] === line);
  const far = model.draft.entities[way?.to ?? -1];
  const back = far?.exits.find(({ to }) => model.draft.entities[to] === room);
  const barrier =
    room?.barriers.find(({ direction }) => direction === way?.direction) ??
    far?.barriers.find(({ direction }) => direction && direction === back?.direction);
  return model.sites[barrier?.site ?? -1];
}

/** A key goes to its lock, a fact to a blocked way, a person through the rooms of a patrol, and a vehicle along its route. */
function fromThing(story: Compilation, thing: Node, to: Node): JoinOffer | undefined {
  const { model } = story;
  const [named, target] = [entitiesOf(model).find(({ node }) => node === thing), entityMadeBy(model, to)];
  if (!named || to === thing) return undefined;
  const { name, kind } = named.entity;
  const barrier = barrierOf(story, to);
  if (barrier) {
    const choices = testsAbout(model, named, barrier).flatMap((test) => {
      const meaning = requiring(story, barrier, test);
      return meaning ? { label: `Open once ${inWords(model, test)}`, meaning } : [];
    });
    return offer(`Let ${quote(name)} open this way`, asking({ control: 'among', title: 'Blocked way', choices }));
  }
  const isPlayer = model.draft.entities[model.draft.player] === named.entity;
  if (kind === 'person' && !isPlayer && target?.kind === 'room')
    return offer(`${name} patrols to ${target.name}`, patrolling(story, thing, to));
  const route = target?.kind === 'room' && !target.expanse ? routing(story, thing, to) : undefined;
  if (route) return offer(`Add ${target?.name} to the route of ${quote(name)}`, route);
  if (kind !== 'person' && (to.form === 'exit' || target?.kind === 'container')) {
    const far = to.form === 'exit' ? `the way to ${to.holes.to?.text}` : target?.name;
    return offer(`Lock ${far} with ${quote(name)}`, performing({ gesture: 'lockWith', lock: to, key: name }));
  }
  const holds = target && target.kind !== 'thing' && target.kind !== 'region' && target.kind !== 'door';
  return holds
    ? offer(`Move ${quote(name)} to ${target.name}`, performing({ gesture: 'placeThing', thing, holder: to }))
    : undefined;
}

function fromChapter(story: Compilation, from: Node, to: Node): JoinOffer | undefined {
  const [first] = childrenOf(from, 'chapter');
  if (to.form !== 'chapter' || to === from || to === first) return undefined;
  const place = first ? ({ sibling: first, side: 'before' } as const) : ({ sibling: from, side: 'after' } as const);
  return offer(`${quote(titleOf(story, to))} comes next`, performing({ gesture: 'moveBeside', node: to, ...place }));
}

/** What it means to wire a port to an item. Nothing where the item is not for such a wire. */
export function meaningOfJoin(story: Compilation, from: Source, to: Item): JoinOffer | undefined {
  const { model } = story;
  const [{ node: source }, { node: target, fact }] = [from, to];
  if (from.control === 'fact')
    return from.test && target && !fact
      ? offer(
          `Needed by: ${triggerInWords(story, target)}`,
          requiring(story, target, from.test) ?? (hasRole(target, 'rule') ? TAKES_NO_CONDITION : undefined),
        )
      : undefined;
  if (!source) return undefined;
  if (from.control === 'step') return fromFlow(story, from, source, to);
  if (from.control === 'require')
    return fact?.test && offer(`Needs: ${inWords(model, fact.test)}`, requiring(story, source, fact.test));
  if (!target) return undefined;
  const [own, other] = [symbolOf(model, source), symbolOf(model, target)];
  switch (from.control) {
    case 'exit': {
      const { direction } = from;
      if (target === source || entityMadeBy(model, target)?.kind !== 'room' || !direction) return undefined;
      return offer(
        `Exit ${direction} to ${other?.name}`,
        performing({ gesture: 'connectRooms', from: source, to: target, direction }),
      );
    }
    case 'uses':
      return fromThing(story, source, target);
    case 'award':
      return awarding(story, source, target);
    case 'bearer':
      return own && target.form === 'create'
        ? offer(`Make ${other?.name} ${own.name}`, changing({ gesture: 'addTerm', entity: target, term: own.name }))
        : undefined;
    case 'marker':
      if (other?.kind !== 'phrase' || target === source) return undefined;
      return offer(
        `Put ${quote(other.name)} in this text`,
        changing({ gesture: 'insertMarker', holder: source, phrase: other }),
      );
    case 'transition':
      if (!other || target.form !== 'machine-state' || target.parent !== source.parent) return undefined;
      return offer(`Leads to ${other.name}`, transitionTo(source, other.name));
    case 'nextChapter':
      return fromChapter(story, source, target);
    case 'hole':
      if (!other || !hasRole(source, 'transition') || target.form !== 'machine-state') return undefined;
      return offer(
        `Leads to ${other.name}`,
        changing({ gesture: 'editLine', node: source, values: { to: other.name } }),
      );
    default:
      return joinOfMind(story, from.control, source, target);
  }
}
