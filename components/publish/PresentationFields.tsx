import { type JSX, useId } from 'react';
import { useStore } from 'zustand';
import { capitalize } from '../../engine/compiler/text/names';
import { FACES, type Presentation, THEMES, TOUCH_AIDS, type TouchAid } from '../../engine/export/presentation';
import { changePresentation, presentationIn } from '../../src/studio/presentation';
import { useProject } from '../studio/context';
import { Check } from '../ui/fields';
import { CoverField } from './CoverField';
import type { Screen } from './Preview';

const AIDS: Readonly<Record<TouchAid, string>> = {
  names: 'Names to tap',
  compass: 'Compass',
  inventory: 'Inventory',
  steps: 'Open steps',
  map: 'Map',
};

interface TilesProps<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly chosen: T;
  readonly onChange: (value: T) => void;
}

function Tiles<T extends string>({ label, values, chosen, onChange }: TilesProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset className="publish-group">
      <legend>{label}</legend>
      <div className="publish-tiles">
        {values.map((value) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChange(value)} />
            <span className={`publish-sample ${label.toLowerCase()}-${value}`} aria-hidden />
            {capitalize(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** `onShow` turns the preview to the screen on which a change can be seen. */
export function PresentationFields({ onShow }: { readonly onShow: (screen: Screen) => void }): JSX.Element {
  const project = useProject();
  const { theme, face, cover, touch, hints } = useStore(project.document, ({ sidecar }) =>
    presentationIn(sidecar.settings),
  );
  const change = (changes: Partial<Presentation>, label: string, screen?: Screen): void => {
    changePresentation(project, changes, label);
    if (screen) onShow(screen);
  };
  return (
    <>
      <Tiles
        label="Theme"
        values={THEMES}
        chosen={theme}
        onChange={(to) => change({ theme: to }, 'Change the theme')}
      />
      <Tiles label="Face" values={FACES} chosen={face} onChange={(to) => change({ face: to }, 'Change the face')} />
      <CoverField cover={cover} onChange={(to) => change({ cover: to }, 'Change the cover', 'title')} />
      <fieldset className="publish-group">
        <legend>Help for players</legend>
        <div className="publish-aids">
          {TOUCH_AIDS.map((aid) => (
            <Check
              key={aid}
              label={AIDS[aid]}
              checked={touch[aid]}
              onChange={(isOn) => change({ touch: { ...touch, [aid]: isOn } }, 'Switch a touch aid', 'play')}
            />
          ))}
          <Check label="Hints" checked={hints} onChange={(isOn) => change({ hints: isOn }, 'Switch hints', 'play')} />
        </div>
      </fieldset>
    </>
  );
}
