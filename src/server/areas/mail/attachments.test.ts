import { expect, it, onTestFinished, vi } from 'vitest';
import { HOUR } from '~/core/time/zone';
import { renderPaper } from '../papers';
import { jerseys, paperOf } from '../papers/paper.fixture';
import * as compose from './compose';
import { ORIGIN, postOffice } from './mail.fixture';

/** A post office with one letter waiting, which has these attachments. */
async function posted(attachments) {
  const office = await postOffice();
  const { letterFor } = compose;
  const spy = vi
    .spyOn(compose, 'letterFor')
    .mockImplementation(async (shop, entry) => ({ ...(await letterFor(shop, entry)), attachments }));
  onTestFinished(() => spy.mockRestore());
  await office.post({ kind: 'test', email: 'dana@example.com' });
  return office;
}

it('makes an attachment only to send it, and it arrives whole under its name', async () => {
  const file = { filename: 'Devis n° 12.pdf', contentType: 'application/pdf' };
  const make = vi.fn(() => [{ ...file, content }]);
  const { shop, mailbox, send, states } = await posted(make);
  const content = await renderPaper(shop, paperOf([jerseys([['BO', 'M']])]));
  expect(await states()).toEqual(['waiting']);
  expect(make).not.toHaveBeenCalled();

  await send();
  expect(make.mock.calls).toEqual([[ORIGIN]]);
  const [attachment, ...others] = mailbox.mails[0].attachments;
  expect(others).toEqual([]);
  expect(attachment).toMatchObject({ filename: file.filename, mimeType: file.contentType, disposition: 'attachment' });
  expect(Buffer.from(attachment.content).equals(content)).toBe(true);
});

it('holds a mail back while its attachment cannot be made', async () => {
  const file = { filename: 'a.pdf', contentType: 'application/pdf', content: new Uint8Array([1, 2]) };
  const make = vi.fn().mockRejectedValueOnce(new Error('Not now')).mockResolvedValue([file]);
  const { shop, mailbox, send, states } = await posted(make);
  await send();
  expect([await states(), mailbox.mails]).toEqual([['retrying'], []]);
  shop.wait(HOUR);
  await send();
  expect(mailbox.mails.map(({ attachments }) => attachments.length)).toEqual([1]);
});
