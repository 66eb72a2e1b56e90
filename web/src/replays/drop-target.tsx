import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '../shell/words.ts';
import { Lettering } from '../ui/lettering.tsx';
import { openFile } from './links.ts';

/** Opens a file dropped anywhere on the page, unless something nearer has dealt with it. */
export function DropTarget(): JSX.Element | null {
  const [over, setOver] = useState(false);
  useEffect(() => {
    addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      setOver(false);
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      openFile(file);
    });
  }, []);
  return over ? (
    <div class="drop-target">
      <Lettering text={words().drop} />
    </div>
  ) : null;
}
