/** A file by its path from the built command, whose chunks all lie in its own folder. */
export const builtFile = (path: string): URL => new URL(/* @vite-ignore */ path, import.meta.url);
