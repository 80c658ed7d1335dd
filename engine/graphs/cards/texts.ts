import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolOf } from '../../compiler/analysis/symbols';
import { childOf, childrenOf, hasHole, type Node } from '../../compiler/syntax/tree';
import { counted } from '../../compiler/text/wording';
import { isRequirement, requirementLines } from '../../editing/requirements';
import { FORMS, phraseHoleOf } from '../../language/forms';
import type { SentencePart } from '../board';
import { namedBy } from '../naming';
import type { Pen } from './pen';

/** A phrase's texts, and how it chooses among them. */
export function writeVariants(
  pen: Pen,
  phrase: Node,
  more: readonly SentencePart[] = [],
  depth = 0,
  isDiscreet = false,
): void {
  const variants = childrenOf(phrase, 'prose');
  if (variants.length <= 1) pen.prose(phrase, 'Text', { depth });
  else
    variants.forEach((variant, index) =>
      pen.prose(
        phrase,
        `Variant ${index + 1}`,
        { index, depth, parts: [pen.remover(variant, `variant ${index + 1}`)] },
        variant,
      ),
    );
  const canVary = FORMS[phrase.form].body === 'variants';
  const hasStrategy = hasHole(phrase, 'strategy') && (phrase.holes.strategy !== undefined || variants.length > 1);
  pen.row(
    'telling',
    [
      ...(hasStrategy ? [pen.hole(phrase, 'strategy')] : []),
      ...(canVary ? [pen.offerAtOnce(phrase, 'Add a variant', '+ variant', { control: 'addVariant' })] : []),
      ...more,
    ],
    { style: isDiscreet && !hasStrategy ? 'discreet' : 'close', depth },
  );
}

function phraseSaidBy({ story: { model } }: Pen, line: Node): StorySymbol | undefined {
  const own = childOf(line, 'prose') && symbolOf(model, line);
  return own ?? namedBy(model, line).find(({ kind }) => kind === 'phrase');
}

export interface SaidLooks {
  /** The lines that its card stands for. */
  readonly own?: readonly Node[];
  /** Further buttons. */
  readonly more?: readonly SentencePart[];
  readonly isDiscreet?: boolean;
}

/** What a line says, typed in place. Its key shows only where other lines say the same phrase. */
export function writeSaid(pen: Pen, line: Node, depth = 0, looks: SaidLooks = {}): void {
  const hole = phraseHoleOf(line.form);
  if (hole === undefined || line.broken) return;
  const phrase = phraseSaidBy(pen, line);
  if (!phrase && childOf(line, 'prose')) return pen.prose(line, 'Text', { depth });
  if (!phrase)
    return void pen.row('text', [pen.offerAtOnce(line, 'Add a text', '+ text', { control: 'giveText' })], {
      depth,
      style: 'close',
    });
  const { own = isRequirement(line) ? requirementLines(line) : [line], more = [], isDiscreet } = looks;
  const others = phrase.references.filter(({ node }) => !own.includes(node)).length;
  const shared = `${phrase.name}, also in ${counted(others, 'other place')}`;
  const control = { control: 'hole', hole } as const;
  const key =
    others > 0 ? pen.pick(line, 'Phrase', shared, control, 'phrase') : pen.offer(line, 'Phrase', 'reuse…', control);
  writeVariants(pen, phrase.node, phrase.node === line ? more : [...more, key], depth, isDiscreet && others === 0);
}
