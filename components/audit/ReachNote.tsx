import type { JSX } from 'react';
import { useStore } from 'zustand';
import type { Reach } from '../../engine/audit/report';
import { counted } from '../../engine/compiler/text/wording';
import type { NodeRef } from '../../engine/service/references';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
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
export function ReachNote({ line }: { readonly line: NodeRef }): JSX.Element | null {
  const [{ report, revision }, found] = [useStore(useProject().audit), useQuery('siteOfLine', { line })];
  const reach = found && found.revision === revision && report?.reach.find(({ site }) => site === found.site);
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
