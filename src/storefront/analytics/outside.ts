import type { ShopEvent } from '~/core/analytics/events';
import { withoutSecrets } from '~/core/attribution/campaign';
import type { PublicSettings } from '~/core/settings/schema';
import { OWN_ORDER_PARAM } from '~/protocol/analytics';
import { currentConsent } from './agreement';
import { deleteCookies } from './cookies';
import type { Adapter, Hear } from './services/adapter';
import { type Service, servicesOn } from './services/keys';

const ADAPTERS: Record<Service, () => Promise<{ default: Adapter }>> = {
  google_analytics_id: () => import('./services/google-analytics'),
  meta_pixel_id: () => import('./services/meta-pixel'),
  klaviyo_public_key: () => import('./services/klaviyo'),
  trustpilot_key: () => import('./services/trustpilot'),
  trustedsite_badge: () => import('./services/trustedsite'),
};

const THEIR_COOKIES = /^(_ga($|_)|_gcl_|_fb[pc]$|__kla_|trustedsite_)/;
/** Scripts send the page's address home, and these may be the key to an account, an order or a team's list. A club store's pages name children. */
const PRIVATE_ADDRESS = /^\/(my-account|team|club)\/|[?&]\w*key=/;
/** Such a link stays in the tab's history, where Back would show it to a script that has started since. */
const PRIVATE_LINK = /\/club\/.*[?&](player|preview)=/;
const MOST_WAITING = 100;

export interface Outside {
  tell: Hear;
  /** Call it when consent may have changed. */
  review(): void;
}

/** A purchase is reported from the order's own page. The address that replaces it leads back there on a reload. */
function hideOrderKey(): void {
  if (!location.pathname.startsWith('/checkout/order-received/')) return;
  history.replaceState(history.state, '', `${location.pathname}?${OWN_ORDER_PARAM}`);
}

function hideReferrerKey(): void {
  const { referrer } = document;
  if (referrer) Object.defineProperty(document, 'referrer', { value: withoutSecrets(new URL(referrer)) });
}

/** The services that have a key. Events wait in memory until they may load. */
export function outsideServices(settings: PublicSettings): Outside {
  const waiting: ShopEvent[] = [];
  let started: Promise<Hear | null>[] | null = null;

  const start = (service: Service) =>
    ADAPTERS[service]()
      .then(({ default: adapter }) => adapter(settings))
      .catch(() => null);

  const review = () => {
    const consent = currentConsent(settings);
    if (consent === 'refused') {
      waiting.length = 0;
      deleteCookies((name) => THEIR_COOKIES.test(name));
      // Nothing else ends a script that runs.
      if (started) location.reload();
    }
    if (consent !== 'given') return;
    if (waiting.some(({ type }) => type === 'purchase')) hideOrderKey();
    if (PRIVATE_ADDRESS.test(location.pathname + location.search)) return;
    if (PRIVATE_LINK.test(performance.getEntriesByType('navigation')[0]?.name ?? '')) return;
    if (!started) hideReferrerKey();
    started ??= servicesOn(settings).map(start);
    for (const event of waiting.splice(0)) {
      // One service's fault is no concern of the others', or of the shopper's.
      for (const service of started) service.then((hear) => hear?.(event)).catch(() => {});
    }
  };

  return {
    review,
    tell(event) {
      if (waiting.length < MOST_WAITING) waiting.push(event);
      review();
    },
  };
}
