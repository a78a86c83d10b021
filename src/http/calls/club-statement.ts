import { STATEMENT_FILE_PATH } from '~/core/clubs/organiser';
import { organiserText } from '~/core/text/organiser';
import { translator } from '~/core/text/wording';
import { viewStatement } from '~/server/views/organiser/organiser-page';
import { statementCsv } from '~/server/views/organiser/statement-csv';
import type { Call } from '../call';

export const calls: Call[] = [
  {
    path: STATEMENT_FILE_PATH,
    methods: ['GET'],
    async answer(c) {
      const { shop, url } = c.var;
      const view = await viewStatement(shop, url);
      if (!view) return c.text(translator(organiserText, shop.settings)('lostTitle'), 404);
      let csv = '';
      for await (const part of statementCsv(shop, view.store.title, view.statement)) csv += part;
      return c.body(csv, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="statement-${view.store.id}-${view.statement.payout?.id ?? 'open'}.csv"`,
        'cache-control': 'private, no-store',
      });
    },
  },
];
