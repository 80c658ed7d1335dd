import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { Audit } from './audit';
import type { Answer } from './report';

/** The program with one more score, worth nothing, that the rule at `site` awards. Nothing if no rule is there. */
function withProbe(program: Program, site: Site): Program | undefined {
  let isRule = false;
  const probe = { kind: 'award', site: program.siteCount + 1, score: program.scores.length };
  const copy = JSON.parse(JSON.stringify(program), (_, value) => {
    if (value?.site !== site || !Array.isArray(value.body)) return value;
    isRule = true;
    return { ...value, body: [...value.body, probe] };
  }) as Program;
  return isRule
    ? {
        ...copy,
        scores: [
          ...copy.scores,
          { site: program.siteCount, name: 'probe', id: 'probe', worth: 0, owner: { kind: 'story' } },
        ],
        siteCount: program.siteCount + 2,
      }
    : undefined;
}

/** Commands that reach a room, earn a score, tick a step or fire a rule. */
export function wayTo(
  program: Program,
  site: Site,
  shouldStop: () => boolean,
  options: { readonly seed: number; readonly capabilities?: Iterable<string> },
): Answer {
  const probed = withProbe(program, site);
  const goal = probed ? program.siteCount : site;
  const audit = new Audit(probed ?? program, { ...options, huntsDeadEnds: false });
  while (audit.advance() && !audit.reached.proof(`site ${goal}`) && !shouldStop());
  const commands = audit.reached.proof(`site ${goal}`)?.commands;
  return commands
    ? { verdict: 'found', commands }
    : { verdict: audit.report().reach.find((reach) => reach.site === goal)?.verdict ?? 'unknown' };
}
