/** `fretboard/engine`. All that is named here is promised to later releases, and nothing else is. See docs/library.md. */
export { audit, type AuditLink, type AuditOptions, type AuditProgress, type AuditResult } from './library/audit';
export { compile, type CompileOptions, type CompileResult, type Problem } from './library/compile';
export type { GameEvent } from './library/events';
export { DIALECTS, exportStory, type ExportNote, type ExportOptions, type ExportResult } from './library/export';
export { type Game, type GameOptions, MOST_SEATS, startGame } from './library/game';
export type { Place, Story } from './library/story';
export type { ArcState, StepState, ThingState, Turn } from './library/turn';
