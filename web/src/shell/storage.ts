// A browser may refuse storage altogether. The page then works as ever, but forgets on reload.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`jev-arena:${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`jev-arena:${key}`, value);
    return true;
  } catch {
    return false;
  }
}
