import type { JSX } from 'react';
import { useStore } from 'zustand';
import { changePresentation, presentationIn } from '../../src/studio/presentation';
import { HintTextsEditor } from '../hints/HintTextsEditor';
import { useProject } from '../studio/context';

export function HintWording(): JSX.Element {
  const project = useProject();
  const { hints, hintTexts } = useStore(project.document, ({ sidecar }) => presentationIn(sidecar.settings));
  return (
    <>
      {!hints && <p className="muted">Hints are switched off, so players will not see these.</p>}
      <HintTextsEditor
        texts={hintTexts}
        onChange={(texts) => changePresentation(project, { hintTexts: texts }, 'Reword a hint')}
      />
    </>
  );
}
