import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { defaultSettings } from '~/core/settings/schema';
import { noncePolicy, sharePage } from './content-policy';

const hashOf = (code) => createHash('sha256').update(code).digest('base64');

test('a shared page allows only the scripts that carried the nonce', () => {
  const { html, policy } = sharePage(
    '<script nonce="n1">ours()</script><script nonce="guess">planted()</script>',
    'n1',
    defaultSettings,
  );
  expect(html).toBe('<script>ours()</script><script nonce="guess">planted()</script>');
  expect(policy).toContain(hashOf('ours()'));
  expect(policy).not.toContain(hashOf('planted()'));
});

test('a shared page allows only the styles that carried the nonce, and as styles only', () => {
  const { policy } = sharePage('<style nonce="n1">a{}</style><style>b{}</style>', 'n1', defaultSettings);
  expect(policy.split('; ').filter((sources) => sources.includes(hashOf('a{}')))).toEqual([
    expect.stringMatching(/^style-src /),
  ]);
  expect(policy).not.toContain(hashOf('b{}'));
});

const sourcesWith = (settings) => noncePolicy('n1', { ...defaultSettings, ...settings }).split(/;? /);

test('without a key, pages may reach no other host but to show a video', () => {
  expect(sourcesWith({}).filter((source) => source.startsWith('https:'))).toEqual([
    'https://www.youtube-nocookie.com',
    'https://player.vimeo.com',
  ]);
});

test.each([
  ['google_analytics_id', /(googletagmanager|google-analytics|analytics\.google|www\.google)\.com$/],
  ['meta_pixel_id', /\.facebook\.(com|net)$/],
  ['klaviyo_public_key', /\.klaviyo\.com$|\/d3k81ch9hvuctc\.cloudfront\.net$/],
  ['trustpilot_key', /\.trustpilot\.com$/],
  ['trustedsite_badge', /\.(ywxi\.net|trustedsite\.com|amazonaws\.com\/mfesecure-public\/)$/],
  ['google_maps_key', /\/(maps|places)\.googleapis\.com$|\.gstatic\.com$/],
])('%s adds only its own hosts', (setting, own) => {
  const added = sourcesWith({ [setting]: 'on' }).filter((source) => !sourcesWith({}).includes(source));
  expect(added).not.toEqual([]);
  expect(added.filter((source) => !own.test(source))).toEqual([]);
});

const directive = (name, settings) =>
  noncePolicy('n1', { ...defaultSettings, ...settings })
    .split('; ')
    .find((sources) => sources.startsWith(`${name} `))
    ?.split(' ');

test.each([
  ['google_analytics_id', 'connect-src', 'https://www.google.com'],
  ['google_maps_key', 'script-src', 'https://*.gstatic.com'],
  ['google_maps_key', 'connect-src', 'https://*.gstatic.com'],
  ['klaviyo_public_key', 'style-src', 'https://*.klaviyo.com'],
  ['klaviyo_public_key', 'font-src', 'https://*.klaviyo.com'],
  ['klaviyo_public_key', 'img-src', 'https://d3k81ch9hvuctc.cloudfront.net'],
])('%s opens %s to %s', (setting, name, host) => {
  expect(directive(name, { [setting]: 'on' })).toContain(host);
});

test('Klaviyo’s forms may write styles, which a browser ignores beside a hash, and never scripts', () => {
  const on = { klaviyo_public_key: 'on' };
  expect(directive('style-src', on)).toContain("'unsafe-inline'");
  expect(directive('style-src', on).join()).not.toContain('sha256');
  expect(directive('script-src', on)).not.toContain("'unsafe-inline'");
  expect(directive('style-src', {})).not.toContain("'unsafe-inline'");
});
