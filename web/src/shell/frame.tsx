import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { switchLocale } from './i18n.ts';
import { words } from './words.ts';
import './shell.css';

interface FrameProps {
  icon: string;
  /** Where the logo leads. An exported page has neither this nor a menu. */
  home?: string;
  menu?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ icon, home, menu, children }: FrameProps): JSX.Element {
  const t = words();
  return (
    <>
      <header class="masthead">
        <a class="logo" href={home}>
          <img src={icon} alt="" width="32" height="32" />
          <Lettering text="Jev" />
          <Lettering text="Arena" />
        </a>
        {menu}
        <p class="motto">{t.motto}</p>
        <button type="button" class="button quiet" onClick={switchLocale}>
          <Icon name="globe" />
          {t.otherLanguage}
        </button>
      </header>
      <main>{children}</main>
      <footer class="colophon">{t.community}</footer>
    </>
  );
}
