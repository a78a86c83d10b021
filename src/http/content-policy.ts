import { createHash } from 'node:crypto';
import type { Settings } from '~/core/settings/schema';

const OWN = {
  'default-src': "'self'",
  'script-src': "'self'",
  'connect-src': "'self'",
  'img-src': "'self' data: blob:",
  'media-src': "'self' blob:",
  'font-src': "'self'",
  'style-src': "'self'",
  // Swatch colours and the accent are set in style attributes, which cannot load or run anything.
  'style-src-attr': "'unsafe-inline'",
  // A video block loads its provider's player when it is clicked.
  'frame-src': 'https://www.youtube-nocookie.com https://player.vimeo.com',
  'object-src': "'none'",
  'base-uri': "'none'",
  'frame-ancestors': "'self'",
};

type Sources = Partial<typeof OWN>;

const ANY_STYLE = "'unsafe-inline'";
/** The one style element that the colour picker adds. */
const PICKER_STYLE = "'sha256-I2px+fnpbN4E5+Djrj7aoTIyq9yyREkuVl19f4Sye9A='";

const KLAVIYO = 'https://*.klaviyo.com';
const GOOGLE_STATIC = 'https://*.gstatic.com';
const GOOGLE_ANALYTICS = 'https://*.google-analytics.com https://*.googletagmanager.com';

/** What each outside service needs, by the setting that turns it on. */
const SERVICES = {
  google_analytics_id: {
    'script-src': 'https://*.googletagmanager.com',
    'connect-src': `${GOOGLE_ANALYTICS} https://analytics.google.com https://*.analytics.google.com https://www.google.com`,
    'img-src': GOOGLE_ANALYTICS,
  },
  meta_pixel_id: {
    'script-src': 'https://connect.facebook.net',
    'connect-src': 'https://www.facebook.com',
    'img-src': 'https://www.facebook.com',
    'frame-src': 'https://www.facebook.com',
  },
  klaviyo_public_key: {
    'script-src': KLAVIYO,
    'connect-src': KLAVIYO,
    // Its sign-up forms write their own styles, and keep their pictures on this CDN.
    'style-src': `${ANY_STYLE} ${KLAVIYO}`,
    'img-src': `${KLAVIYO} https://d3k81ch9hvuctc.cloudfront.net`,
    'font-src': KLAVIYO,
  },
  trustpilot_key: {
    'script-src': 'https://invitejs.trustpilot.com',
    'connect-src': 'https://*.trustpilot.com',
    'frame-src': 'https://*.trustpilot.com',
  },
  trustedsite_badge: {
    'script-src': 'https://cdn.ywxi.net https://*.trustedsite.com',
    'connect-src': 'https://*.trustedsite.com https://s3-us-west-2.amazonaws.com/mfesecure-public/',
    'img-src': 'https://cdn.ywxi.net https://*.trustedsite.com',
    'frame-src': 'https://*.trustedsite.com',
  },
  google_maps_key: {
    // Not all of googleapis.com, as Google suggests: anyone can put a script in a bucket there.
    'script-src': `https://maps.googleapis.com ${GOOGLE_STATIC}`,
    'connect-src': `https://maps.googleapis.com https://places.googleapis.com ${GOOGLE_STATIC}`,
    'img-src': `https://maps.googleapis.com ${GOOGLE_STATIC}`,
  },
} satisfies Partial<Record<keyof Settings, Sources>>;

type Service = keyof typeof SERVICES;
type Keys = Pick<Settings, Service>;

function policyWith(additions: Sources[], styles: string[] = []): string {
  // Beside a hash, a browser ignores 'unsafe-inline'.
  const anyStyle = additions.some((added) => added['style-src']?.includes(ANY_STYLE));
  const all: Sources[] = anyStyle ? additions : [{ 'style-src': [PICKER_STYLE, ...styles].join(' ') }, ...additions];
  const directives = Object.entries(OWN).map(([name, own]) =>
    [name, own, ...all.flatMap((added) => added[name as keyof Sources] || [])].join(' '),
  );
  return directives.join('; ');
}

function pagePolicy(scripts: string[], styles: string[], keys: Keys): string {
  const services = (Object.keys(SERVICES) as Service[]).filter((setting) => keys[setting]);
  return policyWith([{ 'script-src': scripts.join(' ') }, ...services.map((setting) => SERVICES[setting])], styles);
}

/** The back office has no inline script and no outside service, but its editors write style elements as they go. */
export const OFFICE_POLICY: string = policyWith([{ 'style-src': ANY_STYLE }]);

export function noncePolicy(nonce: string, keys: Keys): string {
  const own = [`'nonce-${nonce}'`];
  return pagePolicy(own, own, keys);
}

/**
 * A nonce that everyone gets is no secret, so a shared page swaps it for hashes. Only scripts and styles that carry the
 * nonce are hashed: one that found its way into the markup stays blocked.
 */
export function sharePage(html: string, nonce: string, keys: Keys): { html: string; policy: string } {
  const attribute = ` nonce="${nonce}"`;
  const hashesOf = (elements: RegExp) => {
    const own = [...html.matchAll(elements)].flatMap(([, attributes, code]) =>
      code && attributes?.includes(attribute) ? `'sha256-${createHash('sha256').update(code).digest('base64')}'` : [],
    );
    return [...new Set(own)];
  };
  const policy = pagePolicy(
    hashesOf(/<script([^>]*)>(.*?)<\/script>/gs),
    hashesOf(/<style([^>]*)>(.*?)<\/style>/gs),
    keys,
  );
  return { html: html.replaceAll(attribute, ''), policy };
}
