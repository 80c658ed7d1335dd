import { type JSX, useState, useSyncExternalStore } from 'react';
import { Tabs } from '../ui/parts';

export type Screen = 'title' | 'play';

const SCREENS = [
  ['title', 'Title screen'],
  ['play', 'In play'],
] as const;

/** The page must not take the keyboard from the dialog until it is clicked. */
const KEEP_FOCUS = `<script>{
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) { if (document.hasFocus()) focus.call(this, options); };
}</script>`;

const BEGIN = `<script>new MutationObserver((_, observer) => {
  const begin = document.querySelector('#game button.primary');
  if (begin) observer.disconnect();
  begin?.click();
}).observe(document.body, { childList: true, subtree: true });</script>`;

interface Props {
  readonly html: string | undefined;
  readonly screen: Screen;
  readonly onScreen: (screen: Screen) => void;
}

interface Frame {
  readonly serial: number;
  readonly html: string | undefined;
  readonly screen: Screen;
}

function onFocusMoved(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['focus', 'blur']) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** The published page at a phone's size. Its sandbox keeps it from the studio's storage. */
export function Preview({ html, screen, onScreen }: Props): JSX.Element {
  const [latest, setLatest] = useState<Frame>({ serial: 0, html, screen });
  const [loaded, setLoaded] = useState<Frame>();
  // The search may end while the page is being played, which must not start it again.
  const isPlayed = useSyncExternalStore(onFocusMoved, () => document.activeElement instanceof HTMLIFrameElement);
  if ((latest.html !== html && !isPlayed) || latest.screen !== screen)
    setLatest({ serial: latest.serial + 1, html, screen });
  // The last page stays in front until the next has loaded, so that a change does not flash.
  const frames = loaded && loaded !== latest ? [loaded, latest] : [latest];
  return (
    <div className="publish-preview">
      <div className="publish-phone" aria-busy={loaded !== latest}>
        {frames.map(
          (frame) =>
            frame.html && (
              <iframe
                key={frame.serial}
                title="Preview of the game"
                className={frame === loaded ? 'shown' : undefined}
                inert={frame !== loaded}
                sandbox="allow-scripts allow-forms"
                srcDoc={frame.html + KEEP_FOCUS + (frame.screen === 'play' ? BEGIN : '')}
                onLoad={() => setLoaded(frame)}
              />
            ),
        )}
      </div>
      <Tabs label="Preview" items={SCREENS} value={screen} onChange={onScreen} />
    </div>
  );
}
