declare module 'virtual:player' {
  const player: { readonly script: string; readonly style: string };
  export default player;
}
