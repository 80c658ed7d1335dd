import type { Model } from '../compiler/analysis/model';
import { entityMadeBy } from '../compiler/analysis/symbols';
import { anyHoles, childrenOf, declarationOf, type Node } from '../compiler/syntax/tree';
import type { Refusal } from '../editing/gesture';
import type { SingleIntent } from '../editing/gestures/list';

/** A timer has a stage for each of its turns. */
function restaged(timer: Node, by: number): SingleIntent[] | Refusal {
  const stages = childrenOf(timer, 'timer-stage');
  if (by < 0) {
    const nodes = stages.slice(by);
    const told = nodes.find(({ children }) => children.length > 0);
    if (told)
      return {
        refused: `The stage “${told.holes.word?.text}” has a text. Delete it in the Rules view if you mean to.`,
      };
    return [{ gesture: 'removeNodes', nodes }];
  }
  const taken = new Set(stages.map(({ holes }) => holes.word?.text));
  const words = Array.from({ length: stages.length + by }, (_, at) => `stage-${stages.length + at + 1}`).filter(
    (word) => !taken.has(word),
  );
  return words
    .slice(0, by)
    .map((word) => ({ gesture: 'addLine', parent: timer, spec: { form: 'timer-stage', holes: { word } } }));
}

/** What it takes to move one of the clock's marks by some turns. */
export function retimed(model: Model, line: Node, by: number): SingleIntent[] | Refusal {
  if (line.form === 'define-timer') return restaged(line, by);
  const hole = ['turn', 'turns'].find((name) => anyHoles(line)[name]);
  if (hole)
    return [
      {
        gesture: 'editLine',
        node: line,
        values: { [hole]: String(Math.max(1, Number(anyHoles(line)[hole]?.text) + by)) },
      },
    ];
  const patrol = entityMadeBy(model, declarationOf(line))?.traits.patrol;
  if (!patrol) return { refused: 'That is no longer on the clock.' };
  return [
    {
      gesture: 'setTermSetting',
      term: line,
      key: 'wait-turns',
      text: String(Math.max(0, (patrol['wait-turns'] ?? 0) + by)),
    },
  ];
}
