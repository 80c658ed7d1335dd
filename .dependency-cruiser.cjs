const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('resolves', 'Every import names something.', {}, { couldNotResolve: true, pathNot: '\\?|^virtual:' }),
    forbid('no-cycles', 'Imports run one way, lazy ones and those of types too.', {}, { circular: true }),
    forbid(
      'engine-is-pure',
      'The engine knows nothing of the interface or the outside.',
      { path: '^engine/' },
      { path: '^(src|components)/|node_modules/(react|react-dom|zustand|idb|comlink|monaco-editor|reactflow)/' },
    ),
    forbid(
      'no-node-in-the-browser',
      'Only the command line, the team server and setup use Node.',
      { pathNot: '^src/(cli|server|setup)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('steps-stand-alone', 'Steps import nothing.', { path: '^engine/steps/' }, { pathNot: '^engine/steps/' }),
    forbid(
      'runtime-runs-the-program',
      'The runtime sees the program, never its text.',
      { path: '^engine/(runtime|actions|commands|causes)/' },
      { path: '^engine/(compiler/(syntax|analysis)|editing|audit|graphs)/' },
    ),
    forbid(
      'compiler-comes-first',
      'The compiler knows nothing of what is built on it.',
      { path: '^engine/(language|compiler)/' },
      { path: '^engine/(editing|graphs|playtest|audit|rewards|export|causes)/' },
    ),
    forbid(
      'sharpee-rules-stand-on-the-compiler',
      'Hints, gestures and exports all use Sharpee’s rules, so the rules use none of them.',
      { path: '^engine/export/sharpee/' },
      { path: '^engine/(editing|graphs|playtest|audit|rewards|export|runtime)/', pathNot: '^engine/export/sharpee/' },
    ),
    forbid(
      'player-holds-no-compiler',
      'A published game carries the program, and nothing that reads or writes its text.',
      { path: '^src/player/' },
      { path: '^engine/(compiler/(syntax|analysis)|editing)/', reachable: true },
    ),
    forbid(
      'player-searches-only-for-hints',
      'A game with hints off is built without one module, and then has no search.',
      {
        path: '^(src/player|components/player|engine/(runtime|commands|actions))/',
        pathNot: '^src/player/hints\\.ts$',
      },
      {
        path: '^engine/(audit|causes|chart|hints)/',
        pathNot: '^engine/hints/hint\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'components-use-only-the-store',
      'Side effects reach components through the store.',
      { path: '^components/' },
      { path: '^src/', pathNot: '^src/studio/' },
    ),
    forbid(
      'the-page-holds-no-compiler',
      'The page asks the story service, which runs in a worker.',
      { path: '^(components|src/(studio|storage))/' },
      {
        path: '^engine/(compiler/(compile\\.ts|analysis/|syntax/parse)|editing/gestures/|service/(service|resolving))',
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'only-entry-points-draw',
      'The store and what lies under it know no component.',
      { path: '^src/(studio|storage|workers|cli|server|team)/' },
      { path: '^components/' },
    ),
    forbid(
      'the-server-is-the-command-lines',
      'Pages share only `src/team` with the team server.',
      { pathNot: '^src/(cli|server)/' },
      { path: '^src/server/' },
    ),
    forbid(
      'english-stays-in-the-editor',
      'The tagger takes a sixth of a second to start, which the library, the command line and the page’s help must not pay.',
      { path: '^engine/(index|editing/reference)\\.ts$' },
      { path: 'node_modules/compromise/', reachable: true },
    ),
    forbid('tests-stay-out', 'The product imports no test.', {}, { path: '^tests/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
