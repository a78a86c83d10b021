export const SETTINGS_PAGES = {
  shop: { title: 'Shop details', about: 'Name, logo, colour, currency, language and clock.' },
  payments: { title: 'Payments', about: 'Cards, PayPal, bank transfer and pay on delivery.' },
  shipping: { title: 'Shipping', about: 'Where you sell, what delivery costs and how soon you send.' },
  tax: { title: 'Tax', about: 'Rates, and how they are applied.' },
  mail: { title: 'Mail', about: 'Your mail provider (SMTP), the sender, and a test.' },
  checkout: { title: 'Cart and checkout', about: 'The mini-cart, your terms and a last offer.' },
  appearance: { title: 'Appearance', about: 'Typefaces, a light or dark header, your logo and colour.' },
  site: { title: 'Look and feel', about: 'Banners, the header, menus and motion.' },
  listing: { title: 'Product lists', about: 'Columns, sorting, filters, swatches and search.' },
  product: { title: 'Product pages', about: 'The gallery, options and custom fields.' },
  reviews: { title: 'Reviews', about: 'How they look, and what a reviewer must give.' },
  marketing: { title: 'Marketing', about: 'Cookie consent, tracking, and services such as Google Analytics.' },
  'search-engines': { title: 'Search engines', about: 'The sitemap, shared links and Google Shopping.' },
} as const;

export type SettingsPage = keyof typeof SETTINGS_PAGES;
