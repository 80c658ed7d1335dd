import type { JSX } from 'react';
import type { Use } from '../../../engine/inspector/parts';
import type { Plain } from '../../../engine/service/references';
import { Section } from '../../ui/parts';
import { useReveal } from './reveal';

export function UsedBy({ uses }: { readonly uses: readonly Plain<Use>[] }): JSX.Element | null {
  const reveal = useReveal();
  if (uses.length === 0) return null;
  return (
    <Section title="Used by">
      <ul className="lines">
        {uses.map(({ node, owner, text }, at) => (
          <li key={at}>
            <button type="button" className="truncate" onClick={() => reveal(node)}>
              {owner} <span className="muted">{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
