import type { HoleValue, NodeSpec } from '../../engine/compiler/syntax/print';

/** The forms that a hole holds: none, one or a list. */
export function specsIn(value: HoleValue): NodeSpec[] {
  return [value].flat().filter((item) => typeof item === 'object');
}
