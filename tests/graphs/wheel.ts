import { HALL, lines } from '../support/stories';

export const WHEEL = 'create the wheel / pushable / in the Hall / states, reversible: still, turning';
export const THINGS = ['create the crank / in the Hall', 'create the boiler / switchable / in the Hall'];
export const RULES = { view: 'rules', owner: 'entity:wheel' } as const;
export const withRule = (phase: string, ...steps: string[]) =>
  lines(
    ...HALL,
    `${WHEEL}\n / ${phase} pushing it${steps.map((step) => ` /   ${step}`).join('')} / end ${phase}`,
    ...THINGS,
  );
export const stepsOf = (text: string) =>
  /pushing.*\n([^]*?)\n {2}end (on|after)/.exec(text)![1]!.replace(/^ {4}/gm, '').split('\n');
