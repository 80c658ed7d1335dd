declare module 'virtual:player' {
  const player: Readonly<Record<'plain' | 'withCast', { readonly script: string; readonly style: string }>>;
  export default player;
}
