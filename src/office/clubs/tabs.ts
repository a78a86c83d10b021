export const TABS: { to: string; label: string }[] = [
  { to: '/stores', label: 'Stores' },
  { to: '/stores/clubs', label: 'Clubs' },
];
