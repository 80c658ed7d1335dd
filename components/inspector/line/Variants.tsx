import { X } from 'lucide-react';
import { type JSX, useLayoutEffect, useRef } from 'react';
import type { VariantsBody } from '../../../engine/inspector/line-body';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { performRemoval } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { IconButton, Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { withTypeAhead } from '../../ui/type-ahead';
import { AddButton, Movers } from '../parts/lists';
import { TextOf } from '../parts/TextOf';
import { PhrasePreview } from './previews';

export function Variants({ phrase, variants }: Plain<VariantsBody> & { readonly phrase: NodeRef }): JSX.Element {
  const project = useProject();
  const { story } = project;
  const last = variants.at(-1);
  const remove = (node: NodeRef, at: number): void =>
    void performRemoval(project, { gesture: 'removeNodes', nodes: [node] }, `variant ${at + 1}`, phrase);
  const lastVariant = useRef<HTMLDivElement>(null);
  /** How many there were when another was asked for. */
  const countBefore = useRef(Infinity);
  useLayoutEffect(() => {
    if (variants.length <= countBefore.current) return;
    countBefore.current = Infinity;
    const field = lastVariant.current?.querySelector('textarea');
    field?.focus();
    field?.select();
  }, [variants.length]);
  async function add(): Promise<void> {
    countBefore.current = variants.length;
    if (await story.perform({ gesture: 'addVariant', holder: phrase })) await story.settled();
    else countBefore.current = Infinity;
  }
  return (
    <>
      <Section
        title={variants.length > 1 ? 'Variants' : 'Text'}
        action={<AddButton label="Add a variant" onClick={() => void withTypeAhead(add())} />}
      >
        {variants.map((variant, at) => (
          <div
            key={`${at}/${variants.length}`}
            ref={variant === last ? lastVariant : undefined}
            className="stack"
            style={{ gap: 0 }}
          >
            <TextOf bare label={`Variant ${at + 1}`} text={variant} />
            {variants.length > 1 && (
              <div className="row" style={{ justifyContent: 'flex-end', gap: 0 }}>
                <Movers {...variant} />
                <IconButton icon={X} label={`Remove variant ${at + 1}`} onClick={() => remove(variant.node, at)} />
              </div>
            )}
          </div>
        ))}
      </Section>
      {last && (
        <TextField
          entry
          label="Insert a marker"
          placeholder="A phrase to add to the text"
          value=""
          creates="phrase"
          options={() => story.ask('holeOptions', { at: phrase, form: 'phrase', name: 'phrase', others: {} })}
          onCommit={(key) => story.attempt({ gesture: 'insertMarker', holder: phrase, index: last.index, phrase: key })}
        />
      )}
      <PhrasePreview phrase={phrase} />
    </>
  );
}
