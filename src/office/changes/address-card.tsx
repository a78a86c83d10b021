import type { ReactElement } from 'react';
import type { Address, Territory } from '~/core/address/address';
import { townParts } from '~/core/address/conventions';
import { partLabel } from '~/core/address/labels';
import { checkoutText } from '~/core/text/checkout';
import { useText } from '~/storefront/shop-settings';
import { SelectField, TextField } from '../forms/controls';
import { useAnswer } from '../orders/refund-requests';
import { Card, Row } from '../shell/layout';
import { changes } from './operations';
import type { Messages } from './problems';

interface AddressCardProps {
  address: Address;
  countries: Territory[];
  messages: Messages;
  onChange(parts: Partial<Address>): void;
}

export function AddressCard(props: AddressCardProps): ReactElement {
  return (
    <Card title="Ship to" about="A new place can change the shipping and the tax.">
      <AddressFields {...props} />
    </Card>
  );
}

export function AddressFields({ address, countries, messages, onChange }: AddressCardProps): ReactElement {
  const say = useText(checkoutText);
  const { country } = address;
  const answer = useAnswer(country, () => changes.regions({ country }));
  const regions = (answer.isCurrent && answer.value) || [];

  const control = (part: keyof Address, more?: Partial<Address>) => ({
    label: say(partLabel(part, country)),
    bind: {
      value: address[part],
      error: messages[`address.${part}`],
      set: (value: string) => onChange({ [part]: value, ...more }),
    },
  });
  const text = (part: keyof Address) => <TextField key={part} {...control(part)} autoComplete="off" />;
  const optionsOf = (territories: Territory[], chosen: string) => [
    ...(territories.some(({ code }) => code === chosen) ? [] : [[chosen, chosen || '–'] as const]),
    ...territories.map(({ code, name }) => [code, name] as const),
  ];

  return (
    <>
      <SelectField {...control('country', { state: '' })} options={optionsOf(countries, country)} />
      <Row>{(['firstName', 'lastName'] as const).map(text)}</Row>
      {(['company', 'line1', 'line2'] as const).map(text)}
      <Row>
        {townParts(country, regions.length > 0).map((part) =>
          part === 'state' && regions.length > 0 ? (
            <SelectField key={part} {...control(part)} options={optionsOf(regions, address.state)} />
          ) : (
            text(part)
          ),
        )}
      </Row>
    </>
  );
}
