/** A colour means one thing everywhere. `world` is for places and things. */
export type Tone = 'world' | 'rule' | 'score' | 'phrase' | 'arc' | 'neutral' | 'success' | 'warning' | 'danger';
