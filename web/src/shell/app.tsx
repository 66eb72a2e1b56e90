import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { DropTarget } from '../replays/drop-target.tsx';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice, Pending } from '../ui/notice.tsx';
import { Frame } from './frame.tsx';
import { messageOf, useLoaded } from './load.ts';
import { link, route } from './router.ts';
import { type View, VIEWS } from './views.ts';
import { words } from './words.ts';

export function App(): JSX.Element {
  const t = words();
  const view = VIEWS.find(({ id }) => id === (route.value.view || VIEWS[0].id));
  useEffect(() => {
    document.title = view ? `${t.views[view.id]} · Jev Arena` : 'Jev Arena';
  }, [view, t]);
  useEffect(() => {
    scrollTo({ top: 0 });
  }, [view, route.value.path.join('/')]);
  const menu = (
    <nav aria-label={t.menu}>
      {VIEWS.map(({ id, icon }) => (
        <a key={id} href={link([id])} aria-current={id === view?.id ? 'page' : undefined}>
          <Icon name={icon} />
          <Lettering text={t.views[id]} />
        </a>
      ))}
    </nav>
  );
  return (
    <>
      <Frame icon="./icon.svg" home={link([])} menu={menu}>
        {view ? (
          <Page key={view.id} view={view} />
        ) : (
          <Notice>
            {t.noView} <a href={link([])}>{t.home}</a>
          </Notice>
        )}
      </Frame>
      <DropTarget />
    </>
  );
}

function Page({ view }: { view: View }): JSX.Element {
  const [crash, recover] = useErrorBoundary();
  const { value: Shown, error } = useLoaded(() => view.load());
  useEffect(() => {
    if (crash) recover();
  }, [route.value]);
  if (crash || error) return <Notice>{`${words().broken} (${error ?? messageOf(crash)})`}</Notice>;
  return Shown ? <Shown route={route.value} /> : <Pending />;
}
