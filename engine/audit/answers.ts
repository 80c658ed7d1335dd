import { NO_WIN } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import { spacedKey } from '../compiler/text/names';
import { counted, grouped, quote } from '../compiler/text/wording';
import type { Game } from '../runtime/game';
import type { Link } from './because/link';
import type { Rulings } from './check';
import type { Explorer } from './explorer';
import { type EndingSite, endingsOf, goalsOf } from './goals';
import { undoneIn } from './missed-steps';
import type { Answer, AuditReport, Reach } from './report';

/** The `effortOf` the replays with which one report checks what was found. The rest stay unknown. */
const MOST_EFFORT = 25_000;

/** The verdicts, from what the check rules out and what the searches have seen. */
export class Answers {
  readonly endingSites: readonly EndingSite[];
  private readonly game: Game;
  private readonly mostEffort: number;

  constructor(
    private readonly explorer: Explorer,
    private readonly check: Rulings | undefined,
    private readonly canProve: boolean,
  ) {
    this.game = explorer.game;
    this.endingSites = endingsOf(this.game);
    this.mostEffort = explorer.reached.effort + MOST_EFFORT;
  }

  get mayReplay(): boolean {
    return this.explorer.reached.effort < this.mostEffort;
  }

  /** Nothing unless the check rules it out. */
  ruledOut(goal: Site | 'win'): readonly Link[] | undefined {
    return this.check?.rulesOut(goal) ? this.check.because(goal) : undefined;
  }

  /** The cause of what only a search rules out. */
  searchedInVain(goal: Site | 'win'): Link[] {
    const { proof, slice, winless } = this.explorer;
    const states = (proof?.space ?? winless)?.table.count ?? 0;
    const way = this.check?.wayTo(goal);
    const site = way?.site ?? (goal === 'win' ? undefined : goal);
    const isLate = [...(slice?.lateEndings ?? [])].some((late) => proof?.goals.has(`site ${late}`));
    const [deadline] = slice?.deadlines.toSorted((a, b) => a.turn - b.turn) ?? [];
    return [
      ...(way ? [{ message: `${goal === 'win' ? 'The game is won' : 'It comes'} ${way.how}.`, site }] : []),
      {
        message: `That happens in ${states > 1 ? `none of the ${grouped(states)} states` : 'no state'} that play can reach.`,
        site,
      },
      ...(isLate && deadline ? [{ message: `Time runs out on turn ${deadline.turn}.`, site: deadline.site }] : []),
    ];
  }

  private answer(goal: Site | 'win'): Answer {
    const { reached, proof, slice, winless } = this.explorer;
    const name = goal === 'win' ? goal : `site ${goal}`;
    const played = goal === 'win' || this.mayReplay || reached.isChecked(name) ? reached.proof(name) : undefined;
    if (played) return { verdict: 'found', commands: played.commands };
    if (reached.possible.has(name)) return { verdict: 'unknown' };
    const isSearched = goal === 'win' ? (proof ?? winless) : proof && !slice?.lateEndings.has(goal);
    const because = this.ruledOut(goal) ?? (isSearched && this.searchedInVain(goal));
    return because ? { verdict: 'impossible', because } : { verdict: 'unknown' };
  }

  win(): AuditReport['win'] {
    if (this.canProve && !this.endingSites.some(({ kind }) => kind === 'win'))
      return { verdict: 'impossible', because: [{ message: NO_WIN }] };
    const win = this.answer('win');
    return win.commands ? { ...win, shortest: win.commands.length === this.explorer.fewestTurnsToWin } : win;
  }

  /** Highest first: those of any run, or of a win. */
  private reachedScores(goal: 'total' | 'won'): number[] {
    return [...this.explorer.reached.possible]
      .flatMap((one) => (one.startsWith(`${goal} `) ? Number(one.slice(goal.length)) : []))
      .sort((a, b) => b - a);
  }

  best(): AuditReport['best'] {
    const { reached, proof } = this.explorer;
    const totals = this.reachedScores('total');
    const commandsFor = (total: number): readonly string[] | undefined =>
      (reached.proof(`won ${total}`) ?? reached.proof(`total ${total}`))?.commands;
    const score = totals.find((total, at) => (at === 0 || this.mayReplay) && commandsFor(total)) ?? 0;
    const most = this.game.program.scores.reduce(
      (sum, { site, worth }) => sum + (this.check?.rulesOut(site) ? 0 : Math.max(0, worth)),
      0,
    );
    const isSearched = proof !== undefined && score === totals[0] && proof.goals.has(`total ${score}`);
    return { score, proved: score === most || isSearched, commands: commandsFor(score) ?? [] };
  }

  undone(): Pick<AuditReport, 'undone'> {
    const { reached } = this.explorer;
    if (this.game.arcs.length === 0) return {};
    const best = this.reachedScores('won').find((score) => reached.proof(`won ${score}`));
    const run = best === undefined ? undefined : reached.proof(`won ${best}`);
    const chapters = run ? undoneIn(run.world) : [];
    return run && chapters.length > 0 ? { undone: { chapters, commands: run.commands } } : {};
  }

  endings(): AuditReport['endings'] {
    const win = this.explorer.reached.proof('win');
    return this.endingSites.map((ending) =>
      win?.world.get(this.game.endingSite) === ending.site
        ? { ...ending, verdict: 'found', commands: win.commands }
        : { ...ending, ...this.answer(ending.site) },
    );
  }

  /** Every room, score, rank and step. */
  reach(best: AuditReport['best']): Reach[] {
    const { program, things } = this.game;
    const firstRoom = things[things[program.player]?.entity.place?.holder ?? -1];
    return goalsOf(this.game).map(({ kind, name, site, index }): Reach => {
      const answer = this.answer(site);
      // A room that the opening moves the player out of is not meant to be played in.
      if (kind === 'room' && index === firstRoom?.id && !answer.commands)
        return { kind, name, site, verdict: 'unknown' };
      const at = kind === 'rank' ? (program.ranks?.rungs[index]?.at ?? 0) : 0;
      if (answer.commands || !best.proved || at <= best.score) return { kind, name, site, ...answer };
      const short = {
        message: `${quote(spacedKey(name))} needs ${counted(at, 'point')}, and the best score is ${best.score}.`,
        site,
      };
      return { kind, name, site, verdict: 'impossible', because: [short, ...(this.ruledOut(site) ?? [])] };
    });
  }

  stuck(win: Answer, meant: readonly string[]): AuditReport['stuck'] {
    const { deadEnds, hunted, novel } = this.explorer;
    // A story that cannot be won is one dead end, unless it is over before the first command.
    if (win.because)
      return novel && novel.table.count > 0 && novel.endings.at(0) !== 0
        ? { verdict: 'impossible', because: win.because }
        : { verdict: 'found', commands: [], because: win.because };
    const all = deadEnds.all;
    const first = all.find(({ key }) => !meant.includes(key)) ?? all[0];
    const areAllMeant = hunted?.areAllListed === true && all.every(({ key }) => meant.includes(key));
    const dice = first?.seed === undefined ? {} : { seed: first.seed };
    if (first) return { verdict: 'found', commands: first.commands, because: first.because, areAllMeant, ...dice };
    const because = [{ message: 'Every state that a player can reach can still be won, given time.' }];
    return hunted?.hasDeadStates === false && win.commands
      ? { verdict: 'impossible', because }
      : { verdict: 'unknown' };
  }
}
