import { type JSX, use } from 'react';
import { TextOf } from '../../inspector/parts/TextOf';
import { BoardContext } from '../canvas/context';

/** A text of the story, typed in full on its card. */
export default function CardProse({
  card,
  row: id,
}: {
  readonly card: string;
  readonly row: string;
}): JSX.Element | null {
  const board = use(BoardContext);
  const own = board?.open?.id === card ? board.open : board?.drawing.cards.find((one) => one.id === card);
  const { prose, text = '' } = own?.rows.find((row) => row.id === id) ?? {};
  const holder = prose && board?.lineOf(prose.line);
  if (!prose || !holder) return null;
  const { index, isVerbatim, label, hint = 'What the player reads' } = prose;
  return <TextOf bare label={label} placeholder={hint} text={{ holder, index, text, isVerbatim }} />;
}
