import type { JSX } from 'react';
import type { Use } from '../../../engine/inspector/parts';
import type { Plain } from '../../../engine/service/references';
import { Section } from '../../ui/parts';
import { useReveal } from './reveal';

interface Props {
  readonly uses: readonly Plain<Use>[];
}

export function Uses({ uses }: Props): JSX.Element {
  const reveal = useReveal();
  return (
    <ul className="lines">
      {uses.map(({ node, owner, text }, at) => (
        <li key={at}>
          <button type="button" className="truncate" onClick={() => reveal(node)}>
            {owner} <span className="muted">{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function UsedBy({ uses }: Props): JSX.Element | null {
  if (uses.length === 0) return null;
  return (
    <Section title="Used by">
      <Uses uses={uses} />
    </Section>
  );
}
