import { type JSX, useState } from 'react';
import type { NodeRef } from '../../../engine/service/references';
import { useQuery } from '../../studio/query';
import { Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';

export function PhrasePreview({ phrase }: { readonly phrase: NodeRef }): JSX.Element {
  const { replaces, tellings, ways } = useQuery('phrasePreview', { phrase }) ?? {};
  return (
    <>
      {replaces && (
        <Section title="It replaces">
          <p className="preview prose">{replaces}</p>
        </Section>
      )}
      {tellings && (
        <Section title="The next eight tellings">
          <ol className="lines">
            {tellings.map(({ variant, text }, at) => (
              <li key={at}>
                <span className="chip tone-phrase">{variant + 1}</span>
                <span className="truncate prose" style={{ whiteSpace: 'nowrap' }}>
                  {text}
                </span>
              </li>
            ))}
          </ol>
        </Section>
      )}
      {ways && (
        <>
          <Section title="While it holds">
            <p className="preview prose tone-phrase">{ways[0]}</p>
          </Section>
          <Section title="Otherwise">
            <p className="preview prose">{ways[1]}</p>
          </Section>
        </>
      )}
    </>
  );
}

export function CrossingPreview(): JSX.Element {
  const text = useQuery('rankCrossing', undefined);
  return (
    <Section title="One award, every rung">
      <p className="preview prose tone-score">
        {text === '' ? 'Nothing is said. The ledger still shows each crossing.' : text}
      </p>
    </Section>
  );
}

export function CommandTrial(): JSX.Element {
  const [input, setInput] = useState('');
  const answer = useQuery('commandTrial', { input });
  return (
    <Section title="Try a command">
      <TextField
        live
        bare
        label="Try a command"
        placeholder="As a player would type it"
        value={input}
        onCommit={setInput}
      />
      <p role="status" className="muted">
        {answer}
      </p>
    </Section>
  );
}
