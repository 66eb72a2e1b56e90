/** Whether a key press is the page's to use: not a browser shortcut, and not typed into a field or a dialog. */
export function isFree(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  const typing = 'input:not([type=range]), select, textarea, [contenteditable], dialog';
  return !(target instanceof Element && target.closest(typing));
}
