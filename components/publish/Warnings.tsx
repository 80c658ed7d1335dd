import type { JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { revealSite } from '../../src/studio/sites';
import { useProject } from '../studio/context';
import type { Previewed } from './useEdition';

export const MOST_LISTED = 50;

export function Warnings({ warnings, revision }: Previewed): JSX.Element | null {
  const project = useProject();
  const show = (site: number): void => {
    project.dialogs.close();
    void revealSite(project, { site, revision }, 'publish');
  };
  if (warnings.length === 0) return null;
  return (
    <div className="publish-warnings tone-warning" role="group" aria-label="Warnings">
      <p className="toned" role="alert">
        <strong>{counted(warnings.length, 'warning')}.</strong> You can publish all the same.
      </p>
      <ul className="lines" tabIndex={0}>
        {warnings.slice(0, MOST_LISTED).map(({ message, site }, at) => (
          <li key={at}>
            {site === undefined ? (
              message
            ) : (
              <button type="button" onClick={() => show(site)}>
                {message}
              </button>
            )}
          </li>
        ))}
        {warnings.length > MOST_LISTED && <li>And {warnings.length - MOST_LISTED} more.</li>}
      </ul>
    </div>
  );
}
