import { readFileSync } from 'node:fs';
import { build, type Plugin, type Rolldown } from 'vite';

const ID = 'virtual:player';

type Layer = 'cast' | 'actions' | 'transport' | 'hints';

/** Blanks the `help` of each stock action and trait, which only the editor and the manual show. */
function withoutHelp(): Plugin {
  return {
    name: 'without-help',
    transform: {
      filter: { id: /\/engine\/(actions\/[^/]+|language\/traits)\.ts$/ },
      handler: (code) => code.replace(/(?<=[{,]\s*help:\s*)(['"]).*?(?<!\\)\1/g, "''"),
    },
  };
}

/** What stands for each module through which a layer is reached, in a game that does not use it. */
const STUBS: Readonly<Record<Layer, Readonly<Record<string, string>>>> = {
  cast: {
    '/engine/runtime/characters/cast.ts': 'export const createCast = undefined;',
    '/engine/actions/talk-messages.ts': 'export const TALK_MESSAGES = {};',
    '/components/play/Choices.tsx': 'export const Choices = () => null;',
  },
  actions: { '/engine/actions/chord-4-list.ts': 'export const CHORD_4_ACTIONS = [];' },
  transport: {
    '/engine/runtime/transport/transport.ts': 'export const createTransport = undefined;',
    '/engine/actions/transport-messages.ts': 'export const TRANSPORT_MESSAGES = {};',
  },
  hints: { '/src/player/hints.ts': 'export const createHinter = undefined;' },
};

function without(...layers: Layer[]): Plugin {
  const stubs = layers.flatMap((layer) => Object.entries(STUBS[layer]));
  return { name: 'without-layers', load: (id) => stubs.find(([path]) => id.endsWith(path))?.[1] };
}

async function bundle(plugins: Plugin[], input = 'src/player/main.tsx'): Promise<{ script: string; style: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [withoutHelp(), ...plugins],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
    // With no `preact/compat`, a shared component can use only hooks, and gives its lengths units.
    resolve: { alias: { react: 'preact/hooks' } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input, output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  const script = `/* Includes Preact.\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/\n${output[0].code}`;
  const style = output
    .flatMap((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? [String(file.source)] : []))
    .join('');
  return { script, style };
}

/** Builds the page of a play link, which only the team server has. */
export function partyPage(): Plugin {
  return {
    name: 'party-page',
    async generateBundle() {
      const { script, style } = await bundle([], 'src/player/party/main.tsx');
      const source = readFileSync('src/player/party/play.html', 'utf8')
        .replace('<style></style>', () => `<style>${style}</style>`)
        .replace('<script></script>', () => `<script>${script.replace(/<(?=\/script|!--)/gi, () => '\\x3c')}</script>`);
      this.emitFile({ type: 'asset', fileName: 'play.html', source });
    },
  };
}

/** Builds the published game's code, with Preact in React's place, and offers it as text for a page to embed. */
export function playerBundle(): Plugin {
  return {
    name: 'player-bundle',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const withOrWithoutCast = async (...lacking: Layer[]): Promise<unknown> => ({
        plain: await bundle([without('hints', 'cast', ...lacking)]),
        withCast: await bundle([without('hints', ...lacking)]),
      });
      const players = {
        early: await withOrWithoutCast('actions', 'transport'),
        withActions: await withOrWithoutCast('transport'),
        withTransport: await withOrWithoutCast(),
        withHints: await bundle([]),
      };
      return `export default ${JSON.stringify(players)}`;
    },
  };
}
