declare module 'virtual:player' {
  const player: import('../engine/export/page').Players;
  export default player;
}
