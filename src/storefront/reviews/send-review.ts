import { wcAjax } from '~/protocol/endpoints';
import { type PostAnswer, type PrecheckAnswer, REVIEW_INPUTS, REVIEW_POST_PATH } from '~/protocol/review-form';
import { REVIEW_CALLS } from '~/protocol/reviews';
import { sendOnce } from '../send-once';
import { callHeaders } from '../visitor';

/** There is no time limit: photos may take minutes on a phone's connection. */
async function send<Answer>(address: string, body: FormData): Promise<Answer | { error: string }> {
  const headers = { ...callHeaders(), 'x-requested-with': 'XMLHttpRequest' };
  const response = await fetch(address, { method: 'POST', body, headers });
  // A proxy that gave up waiting does not say whether the shop has the review.
  if (response.status === 502 || response.status === 504) throw new Error(response.statusText);
  const type = response.headers.get('content-type') ?? '';
  if (type.includes('json')) return response.json();
  const text = await response.text();
  // A proxy's error page is no message.
  const isMessage = text !== '' && text !== '-1' && !/^\s*</.test(text);
  return { error: isMessage ? text : response.statusText || `HTTP ${response.status}` };
}

/** Null when the shop could not be reached. */
export function sendReview(entries: FormData, precheck: boolean): Promise<PostAnswer | null> {
  return sendOnce(entries, () => checkAndSend(entries, precheck));
}

async function checkAndSend(entries: FormData, precheck: boolean): Promise<PostAnswer | null> {
  try {
    if (precheck) {
      const checked = await send<PrecheckAnswer>(wcAjax(REVIEW_CALLS.precheck), entries);
      if (checked.error || !('img_id' in checked)) return checked;
      entries.set(REVIEW_INPUTS.held, checked.img_id);
      if (checked.remove_upload_file) entries.delete(REVIEW_INPUTS.files);
    }
    return await send<PostAnswer>(REVIEW_POST_PATH, entries);
  } catch {
    return null;
  }
}
