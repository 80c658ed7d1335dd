import { type JSX, useMemo, useState } from 'react';
import { ownerOf, symbolOf } from '../../engine/compiler/analysis/symbols';
import { withMarker, writeText } from '../../engine/editing/prose';
import { optionsFor } from '../../engine/editing/options';
import { STOCK_MESSAGES } from '../../engine/actions/messages';
import { bothWays, crossingPreview, nextTellings, phraseAt, tryCommand } from '../../engine/playtest/previews';
import { childrenOf, holeText } from '../../engine/compiler/syntax/tree';
import { toKey } from '../../engine/compiler/text/names';
import { attempt } from '../../src/studio/edit';
import { usePlay, worldOf } from '../../src/studio/play';
import type { InspectorProps } from '../shell/contributions';
import { TextField } from '../ui/TextField';
import { Section } from '../ui/parts';

const TELLINGS = 8;

export function PhrasePreview({ node, story }: InspectorProps): JSX.Element {
  const play = usePlay();
  const site = story.model.siteOf.get(node);
  const world = play.story === story ? worldOf(play) : undefined;
  const phrase = world && phraseAt(world, site);
  const host = symbolOf(story.model, node)?.references.find((reference) => reference.node.form === 'prose')?.node;
  const ways = useMemo(
    () =>
      story.program && host && site !== undefined && node.holes.while
        ? bothWays(story.program, site, {
            text: holeText(host, 'text')!,
            owner: ownerOf(story.model, host)?.kind === 'entity' ? ownerOf(story.model, host)!.index : undefined,
          })
        : undefined,
    [story, host, site, node],
  );
  const stock = /message/.test(node.form)
    ? (STOCK_MESSAGES as Record<string, string>)[holeText(node, 'key')!]
    : undefined;
  const last = childrenOf(node, 'prose').at(-1);
  return (
    <>
      {last && (
        <TextField
          entry
          label="Insert a marker"
          placeholder="A phrase to add to the text"
          value=""
          creates="phrase"
          options={() => optionsFor({ model: story.model, at: node, form: 'phrase', name: 'phrase', others: {} })}
          onCommit={(key) =>
            attempt(writeText, {
              holder: node,
              prose: last,
              text: withMarker(holeText(last, 'text')!, toKey(key)),
            })
          }
        />
      )}
      {stock && (
        <Section title="It replaces">
          <p className="preview prose">{stock}</p>
        </Section>
      )}
      {phrase && phrase.variants.length > 1 && (
        <Section title="The next eight tellings">
          <ol className="lines">
            {nextTellings(world, phrase, TELLINGS).map((variant, at) => (
              <li key={at}>
                <span className="chip tone-phrase">{variant + 1}</span>
                <span className="truncate prose" style={{ whiteSpace: 'nowrap' }}>
                  {phrase.variants[variant]!.text}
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

export function CrossingPreview({ story }: InspectorProps): JSX.Element {
  const text = useMemo(() => story.program && crossingPreview(story.program), [story]);
  return (
    <Section title="One award, every rung">
      <p className="preview prose tone-score">{text || 'Nothing is said. The ledger still shows each crossing.'}</p>
    </Section>
  );
}

export function CommandTrial({ story }: InspectorProps): JSX.Element {
  const [input, setInput] = useState('');
  const answer = useMemo(
    () => (story.program && input.trim() ? tryCommand(story.program, input) : undefined),
    [story, input],
  );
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
