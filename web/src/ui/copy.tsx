import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { link, type Params } from '../shell/router.ts';
import { words } from '../shell/words.ts';
import { Dialog } from './dialog.tsx';
import { Icon, type IconName } from './icon.tsx';

/** A whole address, to pass on. The query is left out: it may hold the local server's token. */
export function pageLink(path: readonly string[], params?: Params): string {
  return location.href.replace(/[?#].*/, '') + link(path, params);
}

interface CopyButtonProps {
  icon: IconName;
  label: string;
  text: () => string | Promise<string>;
  /** Shows the label beside the icon. */
  worded?: boolean;
}

export function CopyButton({ icon, label, text, worded }: CopyButtonProps): JSX.Element {
  const [copied, setCopied] = useState(false);
  /** Where the browser keeps its clipboard from us, as over plain http, the user copies this. */
  const [shown, setShown] = useState<string | null>(null);
  async function copy(): Promise<void> {
    const content = await text();
    try {
      await navigator.clipboard.writeText(content);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      setShown(content);
    }
  }
  const name = copied ? words().copied : label;
  return (
    <>
      <button type="button" class="button" aria-label={name} title={name} onClick={() => void copy()}>
        <Icon name={copied ? 'check' : icon} />
        {worded && label}
      </button>
      {shown !== null && (
        <Dialog title={label} onClose={() => setShown(null)}>
          <div class="field">
            <textarea
              readOnly
              autofocus
              rows={8}
              aria-label={label}
              value={shown}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
