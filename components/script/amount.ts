import { counted, grouped } from '../../engine/compiler/text/wording';

/** As in "1,200 words". */
export const amount = (count: number, noun: string): string => counted(count, noun).replace(/^\d+/, grouped(count));
