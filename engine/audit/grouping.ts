import { rootOf } from './because/link';
import type { Finding } from './report';

/** A finding, with the others that have the same cause. */
export interface FindingGroup extends Finding {
  readonly also: readonly Finding[];
}

export function groupedByCause(findings: readonly Finding[]): FindingGroup[] {
  const groups: (Finding & { also: Finding[] })[] = [];
  const byRoot = new Map<string, Finding[]>();
  for (const finding of findings) {
    const root = finding.key === undefined && finding.because ? rootOf(finding.because) : undefined;
    const known = root === undefined ? undefined : byRoot.get(root);
    if (known) known.push(finding);
    else {
      const group = { ...finding, also: [] };
      groups.push(group);
      if (root !== undefined) byRoot.set(root, group.also);
    }
  }
  return groups;
}

/** “wait ×129” for a run of one command. */
export function folded(commands: readonly string[]): string[] {
  const runs: { command: string; count: number }[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    if (last?.command === command) last.count++;
    else runs.push({ command, count: 1 });
  }
  return runs.flatMap(({ command, count }) =>
    count > 2 ? `${command} ×${count}` : Array<string>(count).fill(command),
  );
}
