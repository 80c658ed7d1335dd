import type { JSX } from 'react';
import { STOCK_MESSAGES } from '../../engine/actions/messages';
import { markerFaults } from '../../engine/script/markers';
import type { ScriptRow } from '../../engine/script/row';

const STOCK: Readonly<Record<string, string | undefined>> = STOCK_MESSAGES;

interface Props {
  readonly row: ScriptRow;
  readonly rows: readonly ScriptRow[];
}

/** Chord takes any marker in an override, so nothing else tells of one that is misspelt. */
export function ReplyMarkers({ row, rows }: Props): JSX.Element {
  const stock = STOCK[row.message ?? ''];
  const isPhrase = (name: string): boolean => rows.some(({ id }) => id === `phrase:${name}`);
  const faults =
    stock === undefined || row.kind === 'stock' ? [] : markerFaults({ ...row, text: stock }, row.text, isPhrase);
  return (
    <>
      {faults
        .filter(({ kind }) => kind === 'unknown')
        .map(({ message }) => (
          <p key={message} className="script-remark tone-warning toned">
            {`${message} The stock reply is: ${stock}`}
          </p>
        ))}
    </>
  );
}
