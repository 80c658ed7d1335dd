import type { JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import type { Reach } from '../../engine/audit/report';
import { useAudit } from '../../src/studio/audit-state';
import type { InspectorProps } from '../shell/contributions';
import { Section } from '../ui/parts';

const VERBS = { room: 'reached', score: 'earned', rank: 'reached', step: 'met' } as const;

function wordsFor({ commands, verdict }: Reach, verb: string): [tone: string, verdict: string, rest: string] {
  if (commands)
    return [
      'success',
      `Can be ${verb}`,
      commands.length === 0 ? 'at the start' : `in ${counted(commands.length, 'command')}`,
    ];
  if (verdict === 'impossible') return ['danger', `Cannot be ${verb}`, 'by any play'];
  return ['warning', `Not ${verb}`, 'in the search so far'];
}

/** What the audit found of a room, score, rank or step, if it has searched this very story. */
export function ReachNote({ node, story }: InspectorProps): JSX.Element | null {
  const { report, story: searched } = useAudit();
  const site = searched === story ? story.model.siteOf.get(node) : undefined;
  const reach = report?.reach.find((found) => found.site === site);
  if (!reach) return null;
  const [tone, verdict, rest] = wordsFor(reach, VERBS[reach.kind]);
  return (
    <Section title="Audit">
      <p>
        <strong className={`toned tone-${tone}`}>{verdict}</strong> {rest}.
      </p>
    </Section>
  );
}
