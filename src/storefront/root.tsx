import { useLayoutEffect } from 'react';
import '~/ui/base.css';
import { type CSSProperties, type ReactElement, type ReactNode, use } from 'react';
import {
  Links,
  Outlet,
  redirect,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunction,
  useRouteLoaderData,
} from 'react-router';
import { publicSettings } from '~/core/settings/schema';
import { useHydrated } from '~/ui/use-hydrated';
import type { Route } from './+types/root';
import { LANDING_SCRIPT } from './analytics/landing';
import { dismissalScript } from './layout/banners';
import { ErrorPage, LastResort } from './layout/error-page';
import favicon from './layout/favicon.svg?url';
import { fontsToPreload } from './layout/font-files';
import { Frame } from './layout/frame';
import type { Site } from './layout/site';
import { NonceContext } from './nonce';
import { pageScope } from './scope';
import { SettingsProvider } from './shop-settings';

/** Every page's address ends in a slash, so each has one address and one place in the cache. */
export const middleware: Route.MiddlewareFunction[] = [
  ({ request }) => {
    const { pathname, search } = new URL(request.url);
    if (request.method === 'GET' && /^\/[^/].*[^/]$/.test(pathname) && !/\.\w+$/.test(pathname)) {
      throw redirect(`${pathname}/${search}`, 301);
    }
  },
];

export async function loader({ request, context }: Route.LoaderArgs): Promise<Site> {
  const { shop, server, session } = context.get(pageScope);
  const noticeId = new URL(request.url).searchParams.get('notice');
  const visitor = noticeId ? session.known() : null;
  const frame = await server.viewFrame(shop);
  return {
    settings: publicSettings(shop.settings),
    ...frame,
    fonts: fontsToPreload(frame.look),
    notice: noticeId && visitor ? await server.notices.readNotice(shop, visitor.id, noticeId) : null,
  };
}

export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.searchParams.get('notice') !== nextUrl.searchParams.get('notice');

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const site = useRouteLoaderData<Site>('root');
  const nonce = use(NonceContext);
  const dismissals = site && dismissalScript(site.storeNotice?.id, site.settings.coming_soon);
  return (
    <html
      lang={site?.settings.language ?? 'en'}
      dir={site?.settings.rtl ? 'rtl' : undefined}
      style={site?.look.tokens as CSSProperties}
      suppressHydrationWarning
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {dismissals && (
          <script nonce={nonce} suppressHydrationWarning>
            {dismissals}
          </script>
        )}
        {site?.settings.order_tracking && (
          <script nonce={nonce} suppressHydrationWarning>
            {LANDING_SCRIPT}
          </script>
        )}
        <link rel="icon" href={favicon} />
        {site?.fonts.map((font) => (
          <link key={font} rel="preload" as="font" crossOrigin="anonymous" href={font} />
        ))}
        <style nonce={nonce} suppressHydrationWarning>
          {site?.look.css}
        </style>
        <Links />
      </head>
      <body>
        {site ? (
          <SettingsProvider settings={site.settings}>
            <Frame site={site}>{children}</Frame>
          </SettingsProvider>
        ) : (
          <LastResort />
        )}
        <HydratedMark />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

/** A part of its own, so that the mark does not draw the whole frame a second time. */
function HydratedMark(): null {
  const hydrated = useHydrated();
  useLayoutEffect(() => void document.documentElement.toggleAttribute('data-hydrated', hydrated), [hydrated]);
  return null;
}

export default function App(): ReactElement {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactElement {
  return <ErrorPage error={error} />;
}
