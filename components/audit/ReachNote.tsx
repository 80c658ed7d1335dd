import type { JSX } from 'react';
import { counted } from '../../engine/graphs/board';
import { useAudit } from '../../src/studio/audit-state';
import type { InspectorProps } from '../shell/contributions';
import { Section } from '../ui/parts';

const VERBS = { room: 'reached', score: 'earned', rank: 'reached', step: 'met' } as const;

/** What the audit found of a room, score, rank or step, if it has searched this very story. */
export function ReachNote({ node, story }: InspectorProps): JSX.Element | null {
  const { report, story: searched } = useAudit();
  const site = searched === story ? story.model.siteOf.get(node) : undefined;
  const reach = report?.reach.find((found) => found.site === site);
  if (!reach) return null;
  const [verb, { commands }] = [VERBS[reach.kind], reach];
  const [tone, verdict, rest] = commands
    ? [
        'success',
        `Can be ${verb}`,
        commands.length === 0 ? 'at the start' : `in ${counted(commands.length, 'command')}`,
      ]
    : reach.verdict === 'impossible'
      ? ['danger', `Cannot be ${verb}`, 'by any play']
      : ['warning', `Not ${verb}`, 'in the search so far'];
  return (
    <Section title="Audit">
      <p>
        <strong className={`toned tone-${tone}`}>{verdict}</strong> {rest}.
      </p>
    </Section>
  );
}
