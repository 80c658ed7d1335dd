import type { Plugin } from 'vite';

/**
 * React Flow ships as one module, whose `memo` calls and display names keep every component in the bundle, used or not.
 * Marking the one as pure and dropping the other lets the unused ones go.
 */
export function shakeReactFlow(): Plugin {
  return {
    name: 'shake-react-flow',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/reactflow\/dist\/index\.js$/ },
      handler(code) {
        const wrappers = [...code.matchAll(/\b(?:memo|forwardRef) as (\w+)/g)].map(([, alias]) => alias);
        if (wrappers.length === 0) this.error('React Flow is no longer built as this plugin expects.');
        return code
          .replace(new RegExp(`=(?=(?:${wrappers.join('|')})\\()`, 'g'), '=/* @__PURE__ */')
          .replace(/(?<=[;}])\w+\.displayName=`\w+`;/g, '');
      },
    },
  };
}
