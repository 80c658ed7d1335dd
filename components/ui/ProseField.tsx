import { type JSX, type ReactNode, type Ref, useId, useRef } from 'react';
import { useIsReadOnly } from '../studio/context';
import type { FieldProps } from './draft';
import { Labelled } from './fields';
import { KeepCaret } from './KeepCaret';
import { Button, Marked } from './parts';
import { type StoryText, useProseDraft } from './prose-draft';

interface Looks extends Pick<FieldProps, 'label' | 'bare' | 'placeholder'> {
  /** The language of the text, for the spelling check, and the way that it runs. */
  readonly lang?: string;
  readonly dir?: 'ltr' | 'rtl';
}

interface AreaProps extends Looks {
  readonly value: string;
  readonly problem?: string;
  readonly onChange: (text: string) => void;
  readonly onBlur?: () => void;
  /** Its typing goes into the story's own history, and so does its Undo. */
  readonly isStoryText?: boolean;
  /** Shown under the box. */
  readonly children?: ReactNode;
  readonly ref?: Ref<HTMLTextAreaElement>;
}

/** Growing and marking both need a second copy of the text, which past this length is too slow to lay out at each key. */
const LONG = 5000;

/** A box for prose, which grows with its text and picks out its markers. */
export function ProseArea(props: AreaProps): JSX.Element {
  const { value, problem, placeholder, onChange, onBlur, isStoryText, ref, children, lang, dir, ...label } = props;
  const [id, isReadOnly] = [useId(), useIsReadOnly()];
  return (
    <Labelled id={id} {...label} problem={problem}>
      <div className={value.length > LONG ? 'prose-field long' : 'prose-field'} dir={dir}>
        <div className="input" aria-hidden>
          {value.length <= LONG && <Marked text={`${value} `} />}
        </div>
        <textarea
          id={id}
          ref={ref}
          className="input"
          lang={lang}
          value={value}
          placeholder={placeholder}
          readOnly={isStoryText && isReadOnly}
          data-story-text={isStoryText}
          aria-invalid={!!problem}
          onChange={(event) => onChange(event.target.value)}
          onBlur={onBlur}
        />
      </div>
      {children}
    </Labelled>
  );
}

/** One of the story's texts, which is written as it is typed. */
export function ProseField(props: Looks & StoryText): JSX.Element {
  const { label, bare, placeholder, lang, dir } = props;
  const looks = { label, bare, placeholder, lang, dir };
  const field = useRef<HTMLTextAreaElement>(null);
  const { text, problem, offer, takeOffer, type, leave } = useProseDraft(props);
  return (
    <KeepCaret field={field} value={text}>
      <ProseArea {...looks} isStoryText ref={field} value={text} problem={problem} onChange={type} onBlur={leave}>
        {offer && (
          <div>
            {/* The field keeps the focus, since on a card losing it would close the field before the click. */}
            <Button look="small" onMouseDown={(event) => event.preventDefault()} onClick={takeOffer}>
              {offer}
            </Button>
          </div>
        )}
      </ProseArea>
    </KeepCaret>
  );
}
