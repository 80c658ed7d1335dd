import { isPlayedIn } from '../actions';
import { CHORD_4_ACTIONS } from '../actions/chord-4-list';
import { pageSays } from '../wordings/page';
import type { Publication } from './publication';

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

interface Bundle {
  readonly script: string;
  readonly style: string;
}

/** The published game's code, built with and without each layer that a story may not need. The search for hints needs them all. */
export type Players = Readonly<
  Record<'early' | 'withActions' | 'withTransport', Readonly<Record<'plain' | 'withCast', Bundle>>> &
    Record<'withHints', Bundle>
>;

function playerFor(
  { program, presentation }: Publication,
  { early, withActions, withTransport, withHints }: Players,
): Bundle {
  if (presentation.hints) return withHints;
  const onFoot = CHORD_4_ACTIONS.some((action) => isPlayedIn(action, program)) ? withActions : early;
  return (program.hasTransport ? withTransport : onFoot)[program.cast ? 'withCast' : 'plain'];
}

/** One HTML file that needs nothing else. Its policy forbids every request. */
export function pageFor(publication: Publication, players: Players): string {
  const [player, { locale }] = [playerFor(publication, players), publication.program];
  // With no "<" left in it, nothing that an author wrote can close the element or open a comment.
  const data = JSON.stringify(publication).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${escaped(locale?.tag ?? 'en')}"${locale ? ` dir="${locale.direction}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:">
<link rel="icon" href="data:,">
<title>${escaped(publication.program.about.title)}</title>
<style>${player.style}</style>
</head>
<body>
<div id="game"></div>
<noscript>${escaped(pageSays(locale, 'no-script'))}</noscript>
<script type="application/json" id="story">${data}</script>
<script>${player.script.replace(/<(?=\/script|!--)/gi, () => '\\x3c')}</script>
</body>
</html>
`;
}
