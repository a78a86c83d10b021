import { expect, test } from 'vitest';
import { FORMS, storedShop } from '../stored-shops/open';
import { processFor } from '../support/deployed';
import { lacksPostgres } from '../support/servers/tools';
import { Shopper } from '../support/shopper';

const forms = FORMS.filter(([form, dialect]) => form !== 'backup' && (dialect === 'sqlite' || !lacksPostgres()));

test.each(forms)('a 0.1.0 %s on %s indexes itself again, and keeps its numbered pages', async (form, dialect) => {
  const shop = processFor(await (await storedShop('0.1.0')).install(form, dialect));
  await shop.serve();
  const shopper = new Shopper(shop);
  const firstFor = async (text) => /<article.*?<h3><a [^>]*>([^<]+)/s.exec(await shopper.html(`/?s=${text}`))?.[1];
  await expect.poll(() => firstFor('basketballs')).toBe('Outdoor Basketball');
  await expect.poll(() => firstFor('trophies')).toBe('Engraved Trophy');
  expect(await shopper.html('/shop/')).not.toContain('Showing 12 of');
});
