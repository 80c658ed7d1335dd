import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { Audit } from './audit';
import type { Answer } from './report';

/** The program with one more score, worth nothing, that the rule or statement at `site` awards. Nothing if neither is there. */
function withProbe(program: Program, site: Site): Program | undefined {
  let isRule = false;
  const probe = { kind: 'award', site: program.siteCount + 1, score: program.scores.length };
  const copy = JSON.parse(JSON.stringify(program), (_, value) => {
    const body: readonly { site: Site; when?: unknown }[] = Array.isArray(value?.body) ? value.body : [];
    const at = body.findIndex((line) => line.site === site);
    if (at < 0 && (value?.site !== site || body !== value.body)) return value;
    isRule = true;
    return { ...value, body: at < 0 ? [...body, probe] : body.toSpliced(at, 0, { ...probe, when: body[at]?.when }) };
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

/** Commands that reach a room, earn a score, tick a step, or run a rule or one of its statements. */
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
