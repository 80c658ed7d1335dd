/** What a published page can show. */
export const CAPABILITIES: readonly string[] = ['sound', 'music', 'images', 'sidebar', 'author-channels'];
