import { listIn } from '../../compiler/analysis/analysis';
import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import { hasRole, type Node } from '../../compiler/syntax/tree';
import { remembering } from '../../compiler/text/remembering';
import { isLatch } from '../../editing/flow/reading';
import { causeGraph, type Link } from './graph';

/** A rule, or another line that needs facts or sets them. */
export interface Actor {
  readonly node: Node;
  readonly links: readonly Link[];
}

function isAboutLatch(model: Model, { fact: { subject } }: Link): boolean {
  const counter = model.symbols.get(subject.key);
  return counter?.kind === 'counter' && isLatch(counter);
}

export const actorsOf: (story: Compilation) => readonly Actor[] = remembering(({ program, model }: Compilation) =>
  (program ? [...causeGraph(program).links] : []).flatMap(([site, all]) => {
    const links = all.filter((link) => !isAboutLatch(model, link));
    const line = model.sites[site];
    // What the start block does is filed under the story's own site.
    const node = line?.form === 'story' ? model.declarations.find(({ form }) => form === 'start-block') : line;
    return node && (links.length > 0 || hasRole(node, 'rule')) ? { node, links } : [];
  }),
);

/** The actors nearest to some, by the facts that one sets and another needs, nearest first. */
export function around(all: readonly Actor[], seeds: readonly Actor[], most: number, depth = Infinity): Actor[] {
  const bySubject = new Map<string, Actor[]>();
  for (const actor of all) for (const { fact } of actor.links) listIn(bySubject, fact.subject.key).push(actor);
  const found = new Map(seeds.slice(0, most).map((actor) => [actor, 0]));
  for (const [actor, distance] of found) {
    if (distance >= depth) break;
    for (const { fact, way } of actor.links) {
      const isCounterpart = (link: Link): boolean =>
        link.fact.subject.key === fact.subject.key && (link.way === 'sets') !== (way === 'sets');
      for (const other of bySubject.get(fact.subject.key) ?? [])
        if (found.size < most && !found.has(other) && other.links.some(isCounterpart)) found.set(other, distance + 1);
    }
  }
  return [...found.keys()];
}
