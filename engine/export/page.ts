import { isPlayedIn } from '../actions';
import { CHORD_4_ACTIONS } from '../actions/chord-4-list';
import { type AuditReport, starBasis } from '../audit/report';
import type { Program } from '../compiler/program/program';
import type { RewardPlan, RewardSettings } from '../rewards/plan';
import type { Publication } from './publication';

export function planFrom(report: AuditReport, settings: RewardSettings): RewardPlan {
  return {
    settings,
    best: starBasis(report),
    routes: settings.routes || settings.ghost ? report.routes : [],
    routesComplete: report.routesComplete,
    seed: report.seed,
  };
}

/** What the designer should know about a game that has just been published. */
export function publishingNotes({ program, plan, media }: Publication): string[] {
  const missing = program.assets.filter(({ path }) => path && !media.some(([included]) => included === path));
  const listsRoutes = program.scores.length > 0 && (plan.settings.routes || plan.settings.ghost);
  return [
    ...(listsRoutes && !plan.routesComplete
      ? [
          `The list of routes may be incomplete: the search found ${plan.routes.length} in the time that it had, and the game says “at least”.`,
        ]
      : []),
    ...missing.map(({ path }) => `“${path}” is missing, so the game plays without it.`),
    ...program.unsimulated.map((feature) => `The story uses ${feature}, which the game does not play.`),
  ];
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

interface Bundle {
  readonly script: string;
  readonly style: string;
}

/** The published game's code, built with and without each layer that a story may not need. */
export type Players = Readonly<
  Record<'early' | 'withActions' | 'withTransport', Readonly<Record<'plain' | 'withCast', Bundle>>>
>;

function playerFor(program: Program, { early, withActions, withTransport }: Players): Bundle {
  const onFoot = CHORD_4_ACTIONS.some((action) => isPlayedIn(action, program)) ? withActions : early;
  return (program.hasTransport ? withTransport : onFoot)[program.cast ? 'withCast' : 'plain'];
}

/** One HTML file that needs nothing else. Its policy forbids every request. */
export function pageFor(publication: Publication, players: Players): string {
  const player = playerFor(publication.program, players);
  // With no "<" left in it, nothing that an author wrote can close the element or open a comment.
  const data = JSON.stringify(publication).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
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
<noscript>This game needs JavaScript.</noscript>
<script type="application/json" id="story">${data}</script>
<script>${player.script.replace(/<(?=\/script|!--)/gi, () => '\\x3c')}</script>
</body>
</html>
`;
}
