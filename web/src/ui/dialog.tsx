import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../shell/words.ts';
import { IconButton } from './icon.tsx';
import { Lettering } from './lettering.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. A `<form method="dialog">` inside closes it and gives the focus back. */
export function Dialog({ title, onClose, class: kind = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-labelledby={id} onClose={onClose} closedby="any">
      <header>
        <h2 id={id}>
          <Lettering text={title} />
        </h2>
        <IconButton icon="close" label={words().close} onClick={() => dialog.current!.close()} />
      </header>
      {children}
    </dialog>
  );
}
