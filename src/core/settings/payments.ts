import * as v from 'valibot';
import { custom, flag, type Setting, section, unpublished, whole } from './setting';

/** Pasted keys often bring a space or a line break with them. Empty turns the method off. */
function key(label: string, help: string, shape: RegExp, rule: string): Setting<string> & { reach: 'secret' } {
  const schema = v.pipe(
    v.string('must be text'),
    v.trim(),
    v.check((value) => value === '' || (value.length <= 500 && shape.test(value)), rule),
  );
  return { ...custom(label, '', help, schema, { kind: 'secret' }), reach: 'secret' };
}

/** Keys are sent there, so plain HTTP is only for this machine, and only the command line can change it. */
function apiAddress(provider: string, fallback: string): Setting<string> & { reach: 'private' } {
  const rule = `must be an address with no path, such as ${fallback}`;
  const schema = v.pipe(
    v.string(rule),
    v.trim(),
    v.regex(/^(https:\/\/[a-z\d.-]+|http:\/\/(127\.0\.0\.1|localhost))(:\d{1,5})?\/?$/i, rule),
    v.url(rule),
  );
  const help = `Where ${provider} is. Only tests change it.`;
  return unpublished(custom(`${provider}’s address`, fallback, help, schema, { kind: 'none' }));
}

const ONE_WORD = [/^[\w-]+$/, 'must be copied whole from PayPal, with no spaces'] as const;

export const MOST_REMINDERS: number = 3;

export const paymentsSettings = {
  ...section('payments', 'Cards, through Stripe', {
    stripe_secret_key: key(
      'Stripe secret key',
      'From the API keys in your Stripe account. With the signing secret, it turns card payments on.',
      /^[sr]k_\w+$/,
      'must start with sk_ or rk_; the key that starts with pk_ is not the secret one',
    ),
    stripe_webhook_secret: key(
      'Stripe signing secret',
      'Stripe shows it once you have added the shop’s webhook.',
      /^whsec_\S+$/,
      'must start with whsec_',
    ),
    stripe_api_url: apiAddress('Stripe', 'https://api.stripe.com'),
  }),
  ...section('payments', 'PayPal', {
    paypal_client_id: key(
      'PayPal client ID',
      'From your app in PayPal’s developer dashboard. With the secret and the webhook ID, it turns PayPal on.',
      ...ONE_WORD,
    ),
    paypal_secret: key('PayPal secret', 'From the same app.', ...ONE_WORD),
    paypal_webhook_id: key('PayPal webhook ID', 'PayPal shows it once you have added the shop’s webhook.', ...ONE_WORD),
    paypal_sandbox: unpublished(
      flag('PayPal sandbox', false, 'Use a sandbox app’s keys, to try PayPal out. No real money moves.'),
    ),
    paypal_api_url: apiAddress('PayPal', 'https://api-m.paypal.com'),
  }),
  ...section('payments', 'Unpaid orders', {
    unpaid_order_minutes: unpublished(
      whole(
        'Minutes to pay',
        60,
        [20, 10_080],
        "How long a card or PayPal order keeps its stock after the shopper's last try to pay.",
      ),
    ),
    unpaid_transfer_days: unpublished(
      whole(
        'Days to pay by transfer',
        7,
        [0, 365],
        'After this many, and a reminder, an order for which no money has come is cancelled. Orders already placed keep their last day. 0 waits without end.',
      ),
    ),
    overdue_reminder_days: unpublished(
      whole(
        'Days between reminders',
        7,
        [0, 365],
        `A customer whose payment is overdue gets a mail on the next day, and then at this interval, ${MOST_REMINDERS} in all. 0 sends none.`,
      ),
    ),
  }),
};
