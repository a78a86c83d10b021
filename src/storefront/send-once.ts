import { REQUEST_KEY_INPUT } from '~/protocol/session';
import { recall, remember } from './fields/tab-memory';
import { randomKey } from './random-key';

/** Gives a form a key, which the same form keeps, even after a reload, until `send` comes back with the shop's answer. */
export async function sendOnce<Answer>(body: URLSearchParams | FormData, send: () => Promise<Answer>): Promise<Answer> {
  const content = `sent:${[...body]}`;
  const key = recall(content) ?? randomKey();
  remember(content, key);
  body.set(REQUEST_KEY_INPUT, key);
  const answer = await send();
  if (answer) remember(content, null);
  return answer;
}
