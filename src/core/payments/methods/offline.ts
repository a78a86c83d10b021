import type { OfflineDescriptor } from './descriptor';

export const bankTransfer: OfflineDescriptor = {
  paid: 'by-transfer',
  name: 'bank transfer',
  title: 'Bank transfer',
  label: 'bacs',
  help: 'bacsHelp',
  needs: ['bank_transfer'],
  takes: ({ amount }) => amount > 0,
  isChosen: (settings) => settings.bank_details.length > 0,
};

export const payOnDelivery: OfflineDescriptor = {
  paid: 'on-delivery',
  name: 'pay on delivery',
  title: 'Pay on delivery',
  label: 'cod',
  help: 'codHelp',
  needs: ['pay_on_delivery'],
  takes: ({ amount, hasGoods }) => amount > 0 && hasGoods,
  isChosen: (_settings, fromDemo) => !fromDemo.has('pay_on_delivery'),
};

export const onAccount: OfflineDescriptor = {
  paid: 'on-account',
  name: 'payment on account',
  title: 'On account',
  label: 'account',
  help: null,
  needs: [],
  takes: ({ amount, payDays }) => amount > 0 && typeof payDays === 'number',
  isChosen: () => false,
};

export const nothingToPay: OfflineDescriptor = {
  paid: 'never',
  name: 'no payment',
  title: 'Nothing to pay',
  label: 'nothingToPay',
  help: null,
  needs: [],
  takes: ({ amount }) => amount === 0,
  isChosen: () => false,
};
