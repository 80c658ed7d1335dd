/** What the play pane and a published page can show, for `client has`. */
export const CAPABILITIES: readonly string[] = ['sound', 'music', 'images', 'sidebar', 'author-channels'];
