import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { outlookOf } from '../../engine/audit/summary';
import { isError } from '../../engine/compiler/text/diagnostic';
import { type GameFile, PUBLISH_SECONDS, wasStopped } from '../../src/studio/publish';
import { useProject, useSummary } from '../studio/context';
import { LanguageSelect, useLanguages } from '../studio/languages';
import { useQuery } from '../studio/query';
import { Dialog } from '../ui/Dialog';
import { Button, Tabs } from '../ui/parts';
import { HintWording } from './HintWording';
import { PresentationFields } from './PresentationFields';
import { Preview, type Screen } from './Preview';
import { useEdition } from './useEdition';
import { MOST_LISTED, Warnings } from './Warnings';
import './publish.css';

const DOWNLOADED: Readonly<Record<GameFile, string>> = {
  html: 'The game has been downloaded.',
  zip: 'The zip has been downloaded. Upload it to an itch.io project of the kind “HTML”.',
};

const PARTS = [
  ['look', 'Look and help'],
  ['hints', 'Hint texts'],
] as const;

function Errors(): JSX.Element {
  const { dialogs, selection } = useProject();
  const { problems = [] } = useQuery('problems', { withHints: false }) ?? {};
  return (
    <Dialog title="Publish" about="A story with errors cannot be published. Mend these first." onClose={dialogs.close}>
      <ul className="lines">
        {problems
          .filter(isError)
          .slice(0, MOST_LISTED)
          .map(({ message, span }, at) => (
            <li key={at}>
              <button
                type="button"
                onClick={() => {
                  dialogs.close();
                  selection.reveal(span, 'publish', 'source');
                }}
              >
                {message}
              </button>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}

function Publishing(): JSX.Element {
  const { dialogs, play, audit } = useProject();
  const audited = useStore(audit);
  const [locale, setLocale] = useState(play.getState().language?.translation.locale ?? '');
  const translation = useLanguages().usable.get(locale)?.translation;
  const { edition, previewed, problem } = useEdition(translation);
  const [screen, setScreen] = useState<Screen>('title');
  const [part, setPart] = useState<(typeof PARTS)[number][0]>('look');
  const [wanted, setWanted] = useState<GameFile>();
  const [outcome, setOutcome] = useState<string>();
  const isWorking = wanted !== undefined;
  // An edit that arrives meanwhile stops the edition, and the download is then made of the next.
  useEffect(() => {
    if (!wanted || !edition) return;
    const finish = (said: string): void => {
      setWanted(undefined);
      setOutcome(said);
    };
    edition
      .then(({ download }) => download(wanted))
      .then(
        (warning) => finish(warning ?? DOWNLOADED[wanted]),
        (error: Error) => wasStopped(error) || finish(`The game could not be made. ${error.message}`),
      );
  }, [wanted, edition]);
  const run = (file: GameFile): void => {
    setWanted(wanted ?? file);
    setOutcome(undefined);
  };
  const progress = (): string => {
    if (problem) return `The game could not be made. ${problem}`;
    if (previewed?.report) {
      if (isWorking) return 'Making the game…';
      const findings = (audited.revision === previewed.revision && audited.report?.findings) || [];
      // A search that found no win is among the warnings.
      const outlook = outlookOf(previewed.report.win, findings, audited.meant) ?? '';
      return `${outlook} One file that plays from a disk or any host. Rewards are set in the Scores view.`.trim();
    }
    return `Looking for ways to win, for ${PUBLISH_SECONDS} seconds at most…${isWorking ? ' The download follows.' : ''}`;
  };
  return (
    <Dialog title="Publish" wide onClose={dialogs.close}>
      <div className="publish">
        <Tabs label="Settings" items={PARTS} value={part} onChange={setPart} />
        <div className="publish-choices">
          {part === 'look' && (
            <LanguageSelect label="Language" value={translation ? locale : ''} onChange={setLocale} />
          )}
          {part === 'look' ? <PresentationFields onShow={setScreen} /> : <HintWording />}
        </div>
        <div className="publish-finish">
          {previewed && <Warnings {...previewed} />}
          <p role="status" className="muted">
            {outcome ?? progress()}
          </p>
          <footer>
            <Button onClick={dialogs.close}>Close</Button>
            <Button onClick={() => run('zip')}>Download a zip for itch.io</Button>
            <Button look="primary" autoFocus onClick={() => run('html')}>
              Download the game
            </Button>
          </footer>
        </div>
        <Preview html={previewed?.html} screen={screen} onScreen={setScreen} />
      </div>
    </Dialog>
  );
}

export default function Publish(): JSX.Element {
  return useSummary(({ errors }) => errors > 0) ? <Errors /> : <Publishing />;
}
