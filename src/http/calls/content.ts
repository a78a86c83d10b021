import { CONTACT_CALL, PAGE_CALL } from '~/protocol/content';
import { pageMovedFrom, receiveMessage } from '~/server/areas/content';
import { viewPage } from '~/server/views/content/page';
import type { Call } from '../call';
import { clientAddress } from '../env';
import { attemptOf } from '../repeats';

export const calls: Call[] = [
  {
    endpoint: PAGE_CALL,
    methods: ['GET'],
    async answer(c) {
      const { shop, url } = c.var;
      const slug = url.searchParams.get('slug') ?? '';
      const page = await viewPage(shop, (await pageMovedFrom(shop, slug)) ?? slug);
      return page ? c.json(page) : c.text('There is no such page.', 404);
    },
  },
  {
    endpoint: CONTACT_CALL,
    methods: ['POST'],
    answer: async (c) =>
      c.json(await receiveMessage(c.var.shop, c.var.form, clientAddress(c), { visitorId: '', attempt: attemptOf(c) })),
  },
];
