export * from './action';
export * from './replies';
export * from './steps';
export * from './terms';
export * from './tests';
