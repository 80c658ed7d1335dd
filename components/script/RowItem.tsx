import { Check, Play, SquareArrowOutUpRight } from 'lucide-react';
import { type JSX, memo, type NamedExoticComponent } from 'react';
import type { KeyedRow } from '../../engine/script/listed-row';
import { whereOf } from '../../engine/script/row';
import type { RowTranslation } from '../../engine/script/translation';
import { revealRow, setStatus } from '../../src/studio/script';
import { useProject } from '../studio/context';
import { Together } from '../studio/together';
import { Button, Chip, IconButton } from '../ui/parts';
import { OriginalField } from './OriginalField';
import { ReplyMarkers } from './ReplyMarkers';
import { TranslationField } from './TranslationField';
import type { usePlayToRow } from './use-reach';
import type { Script } from './use-script';

interface Props {
  readonly row: KeyedRow;
  readonly script: Script;
  /** The heading that it stands under, which it need not repeat. */
  readonly heading: string;
  readonly isFinal: boolean;
  readonly locale: string | undefined;
  readonly translation: RowTranslation | undefined;
  readonly playing: ReturnType<typeof usePlayToRow>;
}

function Row({ row, script, heading, isFinal, locale, translation, playing }: Props): JSX.Element {
  const project = useProject();
  const { place, subject, label, speaker, when, isVerbatim } = row;
  const { rows, revision } = script;
  const name = whereOf({ ...row, when: '' });
  const owners = [place === heading ? '' : place, subject === speaker ? '' : subject].filter(Boolean).join(' › ');
  return (
    <div
      className={isVerbatim ? 'script-row verbatim' : 'script-row'}
      role="group"
      aria-label={name}
      data-script-row={row.id}
    >
      <Together part="row" id={row.id} />
      <div className="script-texts">
        <div data-column="original">
          <OriginalField row={row} label={name} revision={revision} />
          <ReplyMarkers row={row} rows={rows} />
        </div>
        {locale && (
          <div data-column="translation">
            <TranslationField key={locale} row={row} rows={rows} label={name} locale={locale} own={translation} />
          </div>
        )}
      </div>
      <p className="script-where">
        {owners && <strong>{owners}</strong>} {speaker && <Chip tone="world">{speaker}</Chip>} <span>{label}</span>{' '}
        {when && <em>{when}</em>}
      </p>
      <div className="script-acts">
        {playing.canPlayTo(row) && <IconButton icon={Play} label="Play to here" onClick={() => playing.playTo(row)} />}
        {row.hasCard && (
          <IconButton icon={SquareArrowOutUpRight} label="Show its card" onClick={() => void revealRow(project, row)} />
        )}
        <Button
          look="quiet small script-status tone-success"
          aria-pressed={isFinal}
          aria-label="Final"
          title={isFinal ? 'Mark as a draft' : 'Mark as final'}
          onClick={() => setStatus(project, rows, [row], !isFinal)}
        >
          {isFinal && <Check size={12} aria-hidden />}
          {isFinal ? 'Final' : 'Draft'}
        </Button>
      </div>
    </div>
  );
}

/** Scrolling draws the list again at every frame, and must not draw its rows again. */
export const RowItem: NamedExoticComponent<Props> = memo(Row);
